import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../../base/view.ts";
import { messages } from "../../../fields/messages.ts";
import { button } from "../../../ui/button.ts";
import type { Dialog } from "../../../ui/dialog.ts";
import { notice } from "../../../ui/notice.ts";
import type { ProfileWrite } from "../profile-write.ts";

export interface Asking {
  view: View;
  dialog: Dialog;
  write: ProfileWrite;
  project?: string;
}

interface Answer {
  label: string;
  look: "primary" | "danger";
  /** Takes the place of the failure's own message. */
  reason?: string;
  run(): Promise<void>;
}

/** A small form that ends in one write. */
export function question({ view, dialog, write }: Asking, fields: unknown, answer: Answer): TemplateResult {
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    void answer.run();
  };
  return html`<form class="editor" @submit=${onSubmit}>
    <div class="fields">${fields}</div>
    ${write.failure ? notice("error", answer.reason ?? write.failure.message) : nothing}
    <div class="footer" part="footer">
      <span class="buttons">
        ${button(view.text(messages)("cancel"), dialog.close)}
        <button class="button ${answer.look}" part="button" aria-disabled=${write.isBusy}>
          ${answer.label}
        </button>
      </span>
    </div>
  </form>`;
}
