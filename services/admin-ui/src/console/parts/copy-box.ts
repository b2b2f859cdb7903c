import { html, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { button } from "../../ui/button.ts";
import { messages } from "./messages.ts";

/** A text to take away, with a button that copies it. */
export class CopyBox {
  readonly #view: View;
  readonly #content: string;
  #outcome?: "copied" | "copyByHand";

  constructor(view: View, content: string) {
    this.#view = view;
    this.#content = content;
  }

  /** A browser refuses where the page isn't served over HTTPS, or long after the last click. */
  async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.#content);
      this.#outcome = "copied";
    } catch {
      this.#outcome = "copyByHand";
    }
    this.#view.update();
  }

  render(label: string): TemplateResult {
    const text = this.#view.text(messages);
    return html`<div class="field copy-box">
      <textarea
        class="control"
        readonly
        aria-label=${label}
        .value=${this.#content}
        @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
      ></textarea>
      ${button(text("copy"), () => void this.copy())}
      <span class="hint" role="status">${this.#outcome && text(this.#outcome)}</span>
    </div>`;
  }
}
