import { property } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";
import { choiceOf } from "./choice.ts";

/**
 * A form control for choosing an agent or one of its named profiles, with search and filters. Name it with a
 * `<label>` or `aria-label`. It stores nothing, so it also works with a token that can only read.
 *
 * @element reins-agent-picker
 * @fires input - The person chose another agent.
 * @fires change - The person chose another agent.
 * @fires reins-error - Loading failed.
 * @csspart control - The button, the search box and the filters.
 * @csspart popover - What the button opens.
 * @csspart option - An agent or a profile in the list.
 */
export class ReinsAgentPicker extends ReinsElement {
  static formAssociated = true;
  static override shadowRootOptions = { ...ReinsElement.shadowRootOptions, delegatesFocus: true };

  readonly #internals = this.attachInternals();

  /** Adds this project's profiles, and leaves out the agents that it has switched off. */
  @property() project?: string;
  /** The name under which a form submits the value. */
  @property({ reflect: true }) name?: string;
  /**
   * The agent's key, as in `worker`, or that and a profile's, as in `worker#quick`. Empty when nothing is chosen.
   * A `#` or `%` in the agent's key is percent-encoded. The attribute is what a form's reset goes back to.
   */
  @property() value = "";
  /** What the button says while nothing is chosen. */
  @property() placeholder?: string;
  /** A form can't be submitted until an agent is chosen. */
  @property({ type: Boolean }) required = false;
  /** Nobody can choose, and a form leaves the value out. */
  @property({ type: Boolean, reflect: true }) disabled = false;

  /** The chosen agent's key. */
  get blueprint(): string | null {
    return choiceOf(this.value ?? "").blueprint;
  }

  /** The chosen profile's key, or null for the agent's default. */
  get profile(): string | null {
    return choiceOf(this.value ?? "").profile;
  }

  /** The form that it belongs to. */
  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  /** Has `valueMissing` when a required choice is lacking, and `customError` when the choice is not on offer. */
  get validity(): ValidityState {
    return this.#internals.validity;
  }

  /** Why the value is invalid, or empty. */
  get validationMessage(): string {
    return this.#internals.validationMessage;
  }

  /** Whether the value is valid. */
  checkValidity(): boolean {
    return this.#internals.checkValidity();
  }

  /** Whether the value is valid. If it isn't, the browser tells the person why. */
  reportValidity(): boolean {
    return this.#internals.reportValidity();
  }

  /** @internal */
  formResetCallback(): void {
    this.value = this.getAttribute("value") ?? "";
  }

  /** @internal */
  formStateRestoreCallback(value: string): void {
    this.value = value;
  }

  /** @internal */
  formDisabledCallback(): void {
    // The browser also calls this while Lit reflects `disabled`, when a request for an update is ignored.
    queueMicrotask(() => this.requestUpdate());
  }

  /** @internal */
  override requestUpdate(...change: Parameters<ReinsElement["requestUpdate"]>): void {
    super.requestUpdate(...change);
    // A script may set the value and submit in one go, even before the body has loaded.
    if (change[0] === "value" || change[0] === "required") this.#updateFormState();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#updateFormState();
  }

  protected override async loadBody(): Promise<Body> {
    const { AgentPickerBody } = await import("./body.ts");
    return new AgentPickerBody(this, this.view, this.#internals);
  }

  #updateFormState(): void {
    const valueMissing = this.required && !this.value;
    // A native menu lends the browser's own wording.
    const { validationMessage } = Object.assign(document.createElement("select"), { required: true });
    this.#internals.setFormValue(this.value ?? "");
    this.#internals.setValidity({ valueMissing }, validationMessage);
  }
}
