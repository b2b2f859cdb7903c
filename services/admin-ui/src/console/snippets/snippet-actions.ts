import { html, nothing } from "lit";
import { dots } from "../../ui/action-menu.ts";
import type { PageContext } from "../parts/page.ts";
import { canEditGlobally } from "../../client/permissions.ts";
import { deleteSnippetForm } from "./delete-form.ts";
import { messages } from "./messages.ts";

/** `leaveTo` is where to go after a deletion, from the snippet's own page. */
export function actionsButton(context: PageContext, key: string, leaveTo?: string): unknown {
  const { view, menu, dialog } = context;
  if (!canEditGlobally(view)) return nothing;
  const text = view.text(messages);
  const remove = (): void => dialog.open(deleteSnippetForm(context, key, leaveTo));
  return html`<button
    type="button"
    class="icon-only"
    aria-haspopup="menu"
    aria-label=${text("actions", { key })}
    @click=${(event: MouseEvent) => menu.open(event, key, [{ label: text("deleteAction"), run: remove, isDangerous: true }])}
  >
    ${dots}
  </button>`;
}
