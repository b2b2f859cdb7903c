import { html, nothing } from "lit";
import { switchRow } from "../../fields/dialog-rows.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import type { PageContext } from "../parts/page.ts";
import { write } from "../parts/write.ts";
import { CreateTokenDocument, type ListedTokenFragment as Token } from "./generated/tokens.ts";
import { Lifetime } from "./lifetime.ts";
import { messages } from "./messages.ts";
import { showSecret } from "./show-secret.ts";

/** Makes a token that takes over from this one. */
export function rotateForm(context: PageContext, token: Token, isActive: boolean): DialogForm {
  const { view } = context;
  const { id, name, role, actor } = token;
  const text = view.text(messages);
  const lifetime = new Lifetime(view, token);
  // Revoking the console's own token would sign it out before the new secret could be copied.
  const mayBeInUseHere = isActive && actor.id === view.viewer?.actor.id && role === view.viewer.role;
  let keepReplaced = mayBeInUseHere;

  async function run(): Promise<void> {
    const input = { name, role, replaces: id, keepReplaced, expiresInSeconds: lifetime.seconds };
    showSecret(context, name, (await write(view, CreateTokenDocument, { input })).result.secret ?? "");
  }

  const keepRow = (): unknown =>
    mayBeInUseHere
      ? html`<p class="field">${text("rotateOwn")}</p>`
      : switchRow(view, {
          id: "keep-replaced",
          label: text("keepReplaced"),
          hint: text(keepReplaced ? "keepReplacedOn" : "keepReplacedOff"),
          value: keepReplaced,
          onChange: (keep) => (keepReplaced = keep),
        });
  return () => ({
    title: text("rotateTitle", { name }),
    hint: text(role === "PROVISIONER" && !token.revokedAt ? "rotateProvisionerHint" : "rotateHint"),
    fields: html`${lifetime.row()} ${isActive ? keepRow() : nothing}`,
    submit: { label: text("rotate"), run },
  });
}
