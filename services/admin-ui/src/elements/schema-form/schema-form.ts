import { property } from "lit/decorators.js";
import { LazyElement, type Body } from "../../base/lazy-element.ts";
import type { FormAgent, FormIcon, FormLock, FormModel, FormProblem, Values } from "./types.ts";

declare global {
  interface GlobalEventHandlersEventMap {
    "reins-pending": Event;
  }
}

// Lit would take a typing mistake for null, and show an empty form.
const json = (text: string | null): unknown => (text ? JSON.parse(text) : undefined);

/**
 * A form for one layer of an agent's settings, built from their JSON Schema. It needs no server. Each field
 * shows whether it is inherited or set here, and can go back to inheriting. In a `<form>` it submits its
 * value as JSON.
 *
 * @element reins-schema-form
 * @fires input - The person edited a field, and `value` has the result.
 * @fires change - An edit was committed, by leaving the field, picking or toggling.
 * @fires reins-change - As `input`, with the `field` as a JSON Pointer and its `value`, undefined if it inherits.
 * @fires reins-pending - `hasPendingInput` has changed. It bubbles, but doesn't leave a shadow root.
 * @csspart form - The whole form.
 * @csspart field - One setting, group or row.
 * @csspart label - A field's label.
 * @csspart help - A field's description.
 * @csspart origin - The line that says where a value comes from.
 * @csspart problem - An error or a warning.
 * @csspart control - A text box or a menu.
 * @csspart button - Any button.
 * @csspart switch - An on/off switch.
 * @csspart checkbox - A checkbox.
 * @csspart radio - A radio button.
 * @csspart slider - A slider's bar.
 * @csspart swatch - A colour picker.
 * @csspart chips - The box around a list of chips.
 * @csspart chip - One chip.
 */
export class ReinsSchemaForm extends LazyElement {
  static formAssociated = true;

  /** The settings' JSON Schema. */
  @property({ converter: json }) schema?: object | null;
  /** What this layer sets, and nothing else. An edit replaces it with a new object. */
  @property({ converter: json }) value: Values = {};
  /** The merged values of the layers beneath. */
  @property({ converter: json }) inherited?: Values | null;
  /** Errors and warnings, each shown at its field or at the nearest one around it, until the value there changes. */
  @property({ converter: json }) problems?: FormProblem[];
  /** Fields that can't be changed, and who locks them. */
  @property({ converter: json }) locked?: FormLock[];
  /** What a `model` field offers. Without any, it is a text box. */
  @property({ converter: json }) models?: FormModel[];
  /** Limits a `model` field to these names. Another that is set here stays, marked as not allowed. */
  @property({ attribute: "allowed-models", converter: json }) allowedModels?: string[] | null;
  /** What an `agent` field offers. Without any, it is a text box. */
  @property({ converter: json }) agents?: FormAgent[];
  /** Finds icons for an `icon` field. Without it, that is a text box. */
  @property({ attribute: false }) searchIcons?: (search: string) => Promise<FormIcon[]>;
  /** Gives Lit content to put beside a field that is set here, such as a lock button. */
  @property({ attribute: false }) fieldActions?: (pointer: string) => unknown;

  readonly #internals = this.attachInternals();
  #body?: { readonly hasPendingInput: boolean; reset(): void };

  /**
   * Whether the form shows input that `value` lacks: text that can't be stored, an unfinished row, or a branch of a
   * union that isn't applied yet.
   */
  get hasPendingInput(): boolean {
    return this.#body?.hasPendingInput ?? false;
  }

  /** Invalid while a field holds text that can't be stored, a value beyond its bounds, or something that isn't applied yet. */
  get validity(): ValidityState {
    return this.#internals.validity;
  }

  /** Whether the value is valid. */
  checkValidity(): boolean {
    return this.#internals.checkValidity();
  }

  /** As `checkValidity`, and leads the person to the first invalid field. */
  reportValidity(): boolean {
    return this.#internals.reportValidity();
  }

  /** @internal */
  formResetCallback(): void {
    this.#body?.reset();
  }

  /** @internal */
  formDisabledCallback(): void {
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    this.#internals.setFormValue(JSON.stringify(this.value ?? {}));
  }

  protected override async loadBody(): Promise<Body> {
    const { SchemaFormBody } = await import("./body.ts");
    const body = new SchemaFormBody(this, this.#internals, () => ({
      language: this.language,
      locale: this.wantedLocale,
    }));
    this.#body = body;
    return body;
  }
}
