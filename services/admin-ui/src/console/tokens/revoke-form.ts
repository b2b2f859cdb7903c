import { html, nothing } from "lit";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { notice } from "../../ui/notice.ts";
import type { PageContext } from "../parts/page.ts";
import { write } from "../parts/write.ts";
import { RevokeTokenDocument, type ListedTokenFragment as Token } from "./generated/tokens.ts";
import { messages } from "./messages.ts";

export function revokeForm({ view, toast }: PageContext, { id, name, role, actor }: Token): DialogForm {
  const text = view.text(messages);
  async function run(): Promise<void> {
    await write(view, RevokeTokenDocument, { id });
    toast.done(() => text("revokeDone", { name }));
  }
  return () => ({
    title: text("revokeTitle", { name }),
    fields: html`<p class="field">${text(actor.kind === "SIGNED_IN" ? "revokeSignInHint" : "revokeHint")}</p>
      ${role === "PROVISIONER" ? notice("warning", text("revokeItsTokens")) : nothing}`,
    submit: { label: text("revoke"), isDangerous: true, run },
  });
}
