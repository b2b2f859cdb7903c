import { Field, fingerprint, isObject, valueAt } from "@reins/settings/form";
import { html, type ReactiveController, type TemplateResult } from "lit";
import { emit } from "../../base/events.ts";
import type { Body } from "../../base/lazy-element.ts";
import { translator } from "../../i18n/translate.ts";
import iconStyles from "../../ui/icon-picker/icon-picker.css?inline";
import { Focus } from "./focus.ts";
import type { Control } from "./control.ts";
import type { Form, FormEdit } from "./form.ts";
import { FieldState } from "./field-state.ts";
import { messages } from "./messages.ts";
import { isWithin } from "../../editing/tree.ts";
import { renderField } from "./render-field.ts";
import styles from "./schema-form.css?inline";
import type { ReinsSchemaForm } from "./schema-form.ts";
import type { FormProblem, Values } from "./types.ts";

type GetLocale = () => { language: string; locale?: string };

export class SchemaFormBody implements Body, ReactiveController {
  readonly styles = [styles, iconStyles];
  readonly #host: ReinsSchemaForm;
  readonly #internals: ElementInternals;
  readonly #getLocale: GetLocale;
  readonly #focus: Focus;
  readonly #state = new FieldState();
  /** The value that the form made last, and the last one that it didn't make. */
  #edited?: Values;
  #given: Values = {};
  #isUncommitted = false;
  #invalidField?: { id: string; message: string };
  #announcement = "";
  /** What the last render found, and what the page has been told. */
  #isPending = false;
  #wasPending = false;
  /** What stood at each problem's path when it was first shown. */
  readonly #causes = new WeakMap<FormProblem, string>();

  constructor(host: ReinsSchemaForm, internals: ElementInternals, getLocale: GetLocale) {
    this.#host = host;
    this.#internals = internals;
    this.#getLocale = getLocale;
    this.#focus = new Focus(host);
    host.addController(this);
    // The page hears one `input` for each edit of the value, and none from the boxes themselves.
    host.renderRoot.addEventListener("input", (event) => event.stopPropagation());
  }

  get hasPendingInput(): boolean {
    return this.#wasPending;
  }

  render(): TemplateResult {
    const { schema, value, inherited } = this.#host;
    const form = this.#form();
    if (value !== this.#edited) this.#given = value;
    this.#invalidField = undefined;
    this.#isPending = false;
    const root = Field.root(isObject(schema) ? schema : null, asValues(inherited), asValues(value));
    return html`<div class="form" part="form">
      ${form.renderField(root, this.#state)}
      <div class="announcement" aria-live="polite">${this.#announcement}</div>
    </div>`;
  }

  hostUpdated(): void {
    const invalidField = this.#invalidField;
    const anchor = invalidField && this.#focus.find(`${invalidField.id}-field`);
    this.#internals.setValidity({ customError: invalidField !== undefined }, invalidField?.message, anchor);
    if (this.#isPending === this.#wasPending) return;
    this.#wasPending = this.#isPending;
    this.#host.dispatchEvent(new Event("reins-pending", { bubbles: true }));
  }

  reset(): void {
    this.#state.clear();
    this.#isUncommitted = false;
    this.#host.value = this.#given;
    this.#host.requestUpdate();
  }

  #form(): Form {
    const host = this.#host;
    const { language, locale } = this.#getLocale();
    const translate = translator(messages, () => language);
    let unclaimed = (host.problems ?? []).filter((problem) => this.#stillHolds(problem));
    const form: Form = {
      language,
      locale: validLocale(locale),
      readonly: host.readonly || host.matches(":disabled"),
      locks: host.locked ?? [],
      models: host.models ?? [],
      allowedModels: host.allowedModels ?? null,
      agents: host.agents ?? [],
      searchIcons: host.searchIcons,
      fieldActions: host.fieldActions,
      t: (key, words) => translate(`form.${key}`, words),

      renderField: (field, state, rowOptions, parent?: Control) =>
        renderField(form, field, state, rowOptions, parent),
      claimProblems(outer) {
        const claimed = unclaimed.filter(({ path }) => outer === "" || isWithin(path, outer));
        unclaimed = unclaimed.filter((problem) => !claimed.includes(problem));
        return claimed;
      },
      setInvalid: (id, message) => (this.#invalidField ??= { id, message }),
      setPending: () => (this.#isPending = true),

      setValue: (value, edit) => this.#setValue(asValues(value), edit),
      commit: () => this.#commit(),
      update: () => host.requestUpdate(),
      isRendering: () => this.#focus.isRendering,
      focus: (id) => this.#focus.moveTo(id),
      announce: (text) => (this.#announcement = text),
    };
    return form;
  }

  /** A problem is about the value that it came with, and goes once that has changed. */
  #stillHolds(problem: FormProblem): boolean {
    const { value, inherited } = this.#host;
    const cause = fingerprint([value, inherited].map((layer) => valueAt(layer, problem.path)));
    if (!this.#causes.has(problem)) this.#causes.set(problem, cause);
    return this.#causes.get(problem) === cause;
  }

  #setValue(value: Values, edit: FormEdit): void {
    const host = this.#host;
    host.value = this.#edited = value;
    this.#isUncommitted = true;
    // A listener may read the form's data before the next render.
    this.#internals.setFormValue(JSON.stringify(host.value));
    host.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
    emit(host, "reins-change", edit);
  }

  #commit(): void {
    if (!this.#isUncommitted) return;
    this.#isUncommitted = false;
    this.#host.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

function asValues(held: unknown): Values {
  return isObject(held) ? held : {};
}

/** `Intl` throws on a malformed tag, and a page's `lang` may be one. */
function validLocale(locale?: string): string {
  try {
    return Intl.getCanonicalLocales((locale || navigator.language).replaceAll("_", "-")).join();
  } catch {
    return "en";
  }
}
