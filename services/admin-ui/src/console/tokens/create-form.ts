import { html } from "lit";
import { MAX_CHARACTERS, textRow } from "../../fields/dialog-rows.ts";
import type { PageContext } from "../parts/page.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { messages } from "./messages.ts";
import { ProjectChoice } from "./project-choice.ts";
import { ROLES } from "./role-options.ts";
import { showSecret } from "./show-secret.ts";
import { TokenFields } from "./token-fields.ts";

export function createForm(context: PageContext): DialogForm {
  const { view } = context;
  const text = view.text(messages);
  const token = new TokenFields(view);
  const projects = new ProjectChoice(view);
  let name = "";
  let person = "";

  async function run(): Promise<void> {
    const secret = await token.create(name.trim(), projects.keys, person.trim() || undefined);
    showSecret(context, name.trim(), secret);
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
    ${token.roleRow(ROLES)} ${projects.render(token.role)} ${token.hidePromptsRow(projects.keys !== null)}
    ${token.lifetime.row()}`,
    submit: { label: text("create"), run },
  });
}
