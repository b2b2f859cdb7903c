import { html, nothing, type TemplateResult } from "lit";
import { ElementBody } from "../../base/element-body.ts";
import type { View } from "../../base/view.ts";
import { avatar, iconsNamed } from "../../ui/avatar.ts";
import { button } from "../../ui/button.ts";
import { chevron, exclamation } from "../../ui/glyphs.ts";
import { both, loaded } from "../../ui/loaded.ts";
import styles from "./agent-picker.css?inline";
import type { ReinsAgentPicker } from "./agent-picker.ts";
import { OptionList } from "./option-list.ts";
import { messages } from "./messages.ts";
import { optionsIn, switchedOffIn } from "./options.ts";
import { positionPopover } from "./position-popover.ts";

export class AgentPickerBody extends ElementBody<ReinsAgentPicker> {
  override readonly styles = [styles];

  readonly #text = this.view.text(messages);
  readonly #internals: ElementInternals;
  #optionList?: OptionList;
  #whileOpen?: AbortController;
  #firstLetter = "";
  #problem = "";

  constructor(host: ReinsAgentPicker, view: View, internals: ElementInternals) {
    super(host, view);
    this.#internals = internals;
    host.addController({ hostUpdated: () => this.#afterRender(), hostDisconnected: () => this.#onClosed() });
  }

  override render(): TemplateResult {
    const { host, view } = this;
    const project = host.project || undefined;
    const value = host.value ?? "";
    const reading = both(
      project ? view.read(switchedOffIn(project)) : { data: new Set<string>() },
      view.read(optionsIn(project, view.language)),
    );
    const [off, all] = reading.data ?? [];
    const agentOptions = all?.filter(({ key }) => !off?.has(key));
    const icons = all && view.read(iconsNamed(all.map(({ icon }) => icon))).data;

    const chosen = all?.find((option) => option.value === value);
    const isOnOffer = !value || !all || (chosen && !off?.has(chosen.key));
    const name = chosen?.label ?? value;
    const shown = isOnOffer ? name : view.t(chosen ? "switchedOff" : "unavailable", { name });
    this.#problem = isOnOffer ? "" : this.#text("pickerInvalid");

    const labels = [...this.#internals.labels].map((label) => label.textContent).join(" ");
    const label = host.ariaLabel || labels.trim() || view.t("agent");
    const optionList = this.#optionList;
    return html`<button
        type="button"
        id="trigger"
        class="control trigger"
        part="control"
        role="combobox"
        popovertarget="popover"
        aria-haspopup="dialog"
        aria-controls="popover"
        aria-expanded=${!!optionList}
        aria-label=${label}
        aria-required=${host.required}
        aria-readonly=${host.readonly}
        aria-invalid=${!isOnOffer}
        ?disabled=${host.matches(":disabled")}
        @keydown=${(event: KeyboardEvent) => this.#onTriggerKey(event)}
      >
        ${chosen ? avatar(chosen, icons) : nothing}
        <span class="truncate ${value ? "" : "placeholder"}"
          >${shown || host.placeholder || this.#text("pickerPlaceholder")}</span
        >
        ${reading.error || !isOnOffer ? html`<span class="trouble">${exclamation}</span>` : nothing}${chevron}
      </button>
      <div
        id="popover"
        part="popover"
        popover
        role="dialog"
        aria-label=${label}
        @beforetoggle=${(event: ToggleEvent) => (event.newState === "open" ? this.#onOpen(event) : this.#onClosed())}
        @toggle=${() => void this.#reveal(true)}
        @input=${(event: Event) => event.stopPropagation()}
        @keydown=${(event: KeyboardEvent) => this.#onPopoverKey(event)}
        @focusout=${(event: FocusEvent) => this.#onFocusOut(event)}
      >
        ${optionList?.searchBox(agentOptions)}
        ${optionList && loaded(view, { ...reading, data: agentOptions }, (listed) => optionList.list(listed, value, icons))}
        ${optionList && value && !host.required ? html`<div class="footer">${button(this.#text("pickerClear"), () => this.#choose(""))}</div>` : nothing}
      </div>`;
  }

  #part(id: "trigger" | "popover"): HTMLElement {
    return this.host.shadowRoot?.getElementById(id) as HTMLElement;
  }

  get #isLocked(): boolean {
    return this.host.readonly || this.host.matches(":disabled");
  }

  #afterRender(): void {
    const trigger = this.#part("trigger");
    if (!trigger) return;
    if (this.#optionList && this.#isLocked) this.#part("popover").hidePopover();
    const valueMissing = this.host.required && !this.host.value;
    const message = valueMissing ? this.#text("pickerPlaceholder") : this.#problem;
    this.#internals.setValidity({ valueMissing, customError: !!this.#problem }, message, trigger);
  }

  #onOpen(event: ToggleEvent): void {
    if (this.#isLocked) return event.preventDefault();
    const popover = this.#part("popover");
    const follow = (): void => positionPopover(popover, this.#part("trigger"));
    const { signal } = (this.#whileOpen = new AbortController());
    for (const type of ["scroll", "resize"]) addEventListener(type, follow, { capture: true, signal });
    follow();

    this.#optionList = new OptionList(this.view, {
      search: this.#firstLetter,
      value: this.host.value,
      choose: (value) => this.#choose(value),
      reveal: () => void this.#reveal(),
    });
    this.#firstLetter = "";
    this.view.update();
  }

  async #reveal(takeFocus = false): Promise<void> {
    await this.host.updateComplete;
    const popover = this.#part("popover");
    if (takeFocus && !popover.matches(":focus-within")) popover.querySelector("input")?.focus();
    popover.querySelector(".active")?.scrollIntoView({ block: "nearest" });
  }

  #onClosed(): void {
    this.#whileOpen?.abort();
    this.#optionList = undefined;
    this.view.update();
  }

  #close(): void {
    this.#part("popover").hidePopover();
    this.#part("trigger").focus();
  }

  #choose(value: string): void {
    this.#close();
    if (value === this.host.value) return;
    this.host.value = value;
    this.host.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
    this.host.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #onTriggerKey(event: KeyboardEvent): void {
    const isLetter = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (this.#isLocked || !(isLetter || /^Arrow(Up|Down)$/.test(event.key))) return;
    event.preventDefault();
    event.stopPropagation();
    this.#firstLetter = isLetter ? event.key : "";
    this.#part("popover").togglePopover(true);
    void this.#reveal(true);
  }

  /** Escape closes the popover alone, not a host's dialog around it. */
  #onPopoverKey(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    this.#close();
  }

  #onFocusOut({ relatedTarget }: FocusEvent): void {
    if (relatedTarget instanceof Node && !this.host.shadowRoot?.contains(relatedTarget))
      this.#part("popover").hidePopover();
  }
}
