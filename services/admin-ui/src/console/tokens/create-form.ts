import { html, nothing } from "lit";
import { CopyBox } from "../parts/copy-box.ts";
import { MAX_CHARACTERS, textRow } from "../../fields/dialog-rows.ts";
import type { PageContext } from "../parts/page.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { messages } from "./messages.ts";
import { ProjectChoice } from "./project-choice.ts";
import { ROLES, TokenFields } from "./token-fields.ts";

export function createForm({ view, dialog, toast }: PageContext): DialogForm {
  const text = view.text(messages);
  const token = new TokenFields(view);
  const projects = new ProjectChoice(view);
  let name = "";
  let person = "";

  async function run(): Promise<void> {
    const box = new CopyBox(view, await token.create(name.trim(), projects.keys, person.trim() || undefined));
    toast.clear();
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
      maxLength: MAX_CHARACTERS.key,
      value: name,
      onChange: (typed) => (name = typed),
    })}
    ${textRow(view, {
      id: "person",
      label: text("person"),
      hint: text("personHint"),
      maxLength: MAX_CHARACTERS.key,
      value: person,
      onChange: (typed) => (person = typed),
    })}
    ${token.roleRow(ROLES)}
    ${token.takesLimits ? html`${projects.render()}${token.hidePromptsRow(projects.keys !== null)}` : nothing}
    ${token.expiryRow()}`,
    submit: { label: text("create"), run },
  });
}
