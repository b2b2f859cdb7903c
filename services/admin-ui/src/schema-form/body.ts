import { Field, isObject, withValue } from "@reins/settings/form";
import { html, type ReactiveController, type TemplateResult } from "lit";
import { emit } from "../base/events.ts";
import type { Body } from "../base/lazy-element.ts";
import { translator } from "../i18n/translate.ts";
import { Focus } from "./focus.ts";
import type { Form } from "./form.ts";
import { Memory } from "./memory.ts";
import { messages } from "./messages.ts";
import { isWithin } from "../editing/tree.ts";
import { renderField } from "./render-field.ts";
import styles from "./schema-form.css?inline";
import type { ReinsSchemaForm } from "./schema-form.ts";
import type { Values } from "./types.ts";

type Speech = () => { language: string; locale?: string | null };

export class SchemaFormBody implements Body, ReactiveController {
  readonly styles = [styles];
  readonly #host: ReinsSchemaForm;
  readonly #internals: ElementInternals;
  readonly #speech: Speech;
  readonly #focus: Focus;
  readonly #memory = new Memory();
  /** The value that the form made last, and the last one that it didn't make. */
  #edited?: Values;
  #given: Values = {};
  #isUncommitted = false;
  #complaint?: { id: string; message: string };
  #announcement = "";

  constructor(host: ReinsSchemaForm, internals: ElementInternals, speech: Speech) {
    this.#host = host;
    this.#internals = internals;
    this.#speech = speech;
    this.#focus = new Focus(host);
    host.addController(this);
    // The page hears one `input` for each edit of the value, and none from the boxes themselves.
    host.renderRoot.addEventListener("input", (event) => event.stopPropagation());
  }

  render(): TemplateResult {
    const { schema, value, inherited } = this.#host;
    const form = this.#form();
    if (value !== this.#edited) this.#given = value;
    this.#complaint = undefined;
    const asValues = (held: unknown): Values => (isObject(held) ? held : {});
    const root = Field.root(isObject(schema) ? schema : null, asValues(inherited), asValues(value));
    return html`<div class="form" part="form">
      ${form.renderField(root, this.#memory)}
      <div class="announcement" aria-live="polite">${this.#announcement}</div>
    </div>`;
  }

  hostUpdated(): void {
    const complaint = this.#complaint;
    const anchor = complaint && this.#focus.find(`${complaint.id}-field`);
    this.#internals.setValidity({ customError: complaint !== undefined }, complaint?.message, anchor);
  }

  reset(): void {
    this.#memory.clear();
    this.#isUncommitted = false;
    this.#host.value = this.#given;
    this.#host.requestUpdate();
  }

  #form(): Form {
    const host = this.#host;
    const { language, locale } = this.#speech();
    const translate = translator(messages, () => language);
    let unclaimed = host.problems ?? [];
    const form: Form = {
      locale: validLocale(locale),
      readonly: host.readonly || host.matches(":disabled"),
      locks: host.locked ?? [],
      models: host.models ?? [],
      agents: host.agents ?? [],
      searchIcons: host.searchIcons,
      fieldActions: host.fieldActions,
      t: (key, words) => translate(`form.${key}`, words),

      renderField: (field, memory, framing) => renderField(form, field, memory, framing),
      claimProblems(place) {
        const claimed = unclaimed.filter(({ path }) => place === "" || isWithin(path, place));
        unclaimed = unclaimed.filter((problem) => !claimed.includes(problem));
        return claimed;
      },
      complain: (id, message) => (this.#complaint ??= { id, message }),

      edit: (field, value) => this.#edit(field, value),
      commit: () => this.#commit(),
      update: () => host.requestUpdate(),
      isRendering: () => this.#focus.isRendering,
      focus: (id) => this.#focus.moveTo(id),
      announce: (text) => (this.#announcement = text),
    };
    return form;
  }

  #edit(field: Field, value: unknown): void {
    const host = this.#host;
    host.value = this.#edited = withValue(field, value);
    this.#isUncommitted = true;
    // A listener may read the form's data before the next render.
    this.#internals.setFormValue(JSON.stringify(host.value));
    host.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
    emit(host, "reins-change", { field: field.path, value });
  }

  #commit(): void {
    if (!this.#isUncommitted) return;
    this.#isUncommitted = false;
    this.#host.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

/** `Intl` throws on a malformed tag, and a page's `lang` may be one. */
function validLocale(locale?: string | null): string {
  try {
    return Intl.getCanonicalLocales((locale || navigator.language).replaceAll("_", "-")).join();
  } catch {
    return "en";
  }
}
