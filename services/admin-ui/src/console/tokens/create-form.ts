import { html, nothing } from "lit";
import { ReinsError } from "../../client/request.ts";
import { CopyBox } from "../parts/copy-box.ts";
import { textRow } from "../../fields/dialog-rows.ts";
import type { PageContext } from "../parts/page.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { messages } from "./messages.ts";
import { ProjectChoice } from "./project-choice.ts";
import { TokenFields } from "./token-fields.ts";

export function createForm({ view, dialog }: PageContext): DialogForm {
  const text = view.text(messages);
  const token = new TokenFields(view);
  const projects = new ProjectChoice(view);
  let name = "";

  async function run(): Promise<void> {
    if (token.takesLimits && projects.keys?.length === 0)
      throw new ReinsError("BAD_USER_INPUT", text("tickOne"));
    const box = new CopyBox(view, await token.create(name.trim(), projects.keys));
    dialog.open(() => ({
      title: text("secretTitle", { name: name.trim() }),
      hint: text("secretHint"),
      fields: box.render(text("secret")),
    }));
  }

  return () => ({
    title: text("create"),
    fields: html`${textRow(view, {
      id: "name",
      label: text("name"),
      hint: text("nameHint"),
      isRequired: true,
      value: name,
      onChange: (typed) => (name = typed),
    })}
    ${token.roleRow(["VIEWER", "EDITOR", "RUNNER", "ADMIN"])}
    ${token.takesLimits ? html`${projects.render()}${token.hidePromptsRow(projects.keys !== null)}` : nothing}
    ${token.expiryRow()}`,
    submit: { label: text("create"), run },
  });
}
