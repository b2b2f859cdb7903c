import { html, nothing } from "lit";
import { ReinsError } from "../../client/request.ts";
import { CopyBox } from "../parts/copy-box.ts";
import { textRow } from "../parts/inputs.ts";
import type { PageContext } from "../parts/page.ts";
import type { Question } from "../parts/questions.ts";
import { messages } from "./messages.ts";
import { ProjectChoice } from "./project-choice.ts";
import { TokenForm } from "./token-form.ts";

export function createQuestion({ view, questions }: PageContext): Question {
  const text = view.text(messages);
  const form = new TokenForm(view);
  const projects = new ProjectChoice(view);
  let name = "";

  async function run(): Promise<void> {
    if (form.takesLimits && projects.keys?.length === 0)
      throw new ReinsError("BAD_USER_INPUT", text("tickOne"));
    const box = new CopyBox(view, await form.create(name.trim(), projects.keys));
    questions.ask(() => ({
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
    ${form.roleRow(["VIEWER", "EDITOR", "RUNNER", "ADMIN"])}
    ${form.takesLimits ? html`${projects.render()}${form.hidePromptsRow()}` : nothing} ${form.expiryRow()}`,
    answer: { label: text("create"), run },
  });
}
