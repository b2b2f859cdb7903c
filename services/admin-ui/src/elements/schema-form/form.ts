import type { Field } from "@reins/settings/form";
import type { Placeholders } from "../../i18n/translate.ts";
import type { FieldState } from "./field-state.ts";
import type { MessageKey } from "./messages.ts";
import type { FormAgent, FormIcon, FormLock, FormModel, FormProblem } from "./types.ts";

/** The field that an edit was made in, as a JSON Pointer, and its new value. */
export interface FormEdit {
  field: string;
  value: unknown;
}

/** What all the fields of one render share. */
export interface Form {
  /** That of the messages. */
  language: string;
  /** For numbers and dates. */
  locale: string;
  readonly: boolean;
  locks: FormLock[];
  models: FormModel[];
  allowedModels: string[] | null;
  agents: FormAgent[];
  searchIcons?: (search: string) => Promise<FormIcon[]>;
  fieldActions?: (pointer: string) => unknown;
  t: (key: MessageKey, words?: Placeholders) => string;

  renderField(field: Field, state: FieldState, rowOptions?: object, parent?: object): unknown;
  /** Takes the problems at or under a path that no field has shown yet. Inner fields ask first. */
  claimProblems(path: string): FormProblem[];
  /** Makes the element invalid, as a form control. */
  setInvalid(id: string, message: string): void;
  /** Says that a field shows something that the value lacks. */
  setPending(): void;

  /** Replaces the whole value. */
  setValue(value: unknown, edit: FormEdit): void;
  /** Fires `change`, if anything was edited since the last one. */
  commit(): void;
  update(): void;
  isRendering(): boolean;
  /** After the next render, focuses the element with this id, or the first control in it. */
  focus(id: string): void;
  /** Tells a screen reader. */
  announce(text: string): void;
}
