import { html } from "lit";
import { defaultEndpoint } from "../../client/default-endpoint.ts";
import { CopyBox } from "../parts/copy-box.ts";
import { menuRow } from "../parts/inputs.ts";
import { messages as words } from "../parts/messages.ts";
import type { PageContext } from "../parts/page.ts";
import type { Question } from "../parts/questions.ts";
import type { Entry } from "../scopes/resources.ts";
import { messages } from "./messages.ts";
import { TokenForm } from "./token-form.ts";

/** The elements that need only a project, with the tab that shows each. */
const ELEMENTS = [
  ["reins-agent-profiles", "agents"],
  ["reins-lists", "lists"],
  ["reins-profiles", "profiles"],
  ["reins-defaults", "defaults"],
  ["reins-runs", "runs"],
  ["reins-history", "history"],
] as const;

const MAX_NAME_CHARACTERS = 200;

/** Makes a token for one project, and gives the two lines that put an editor in a page with it. */
export function embedQuestion(
  { view, questions }: PageContext,
  { name, place: { project } }: Entry,
): Question {
  const text = view.text({ ...words, ...messages });
  const form = new TokenForm(view);
  let tag: string = ELEMENTS[0][0];

  async function run(): Promise<void> {
    const tokenName = [...text("embedTokenName", { project })].slice(0, MAX_NAME_CHARACTERS).join("");
    const box = new CopyBox(view, embedLines(tag, project, await form.create(tokenName, [project])));
    questions.ask(() => ({
      title: text("embedTitle", { name }),
      hint: text("embedDoneHint"),
      fields: html`${box.render("HTML")}
        <p class="field hint">${text("embedAdvice")}</p>`,
    }));
    await box.copy();
  }

  return () => ({
    title: text("embedTitle", { name }),
    hint: text("embedHint"),
    fields: html`${menuRow(view, {
      id: "element",
      label: text("embedShows"),
      options: ELEMENTS.map(([element, tab]) => [element, text(tab)]),
      value: tag,
      onChange: (chosen) => (tag = chosen),
    })}
    ${form.roleRow(["EDITOR", "VIEWER"])} ${form.hidePromptsRow()} ${form.expiryRow()}`,
    answer: { label: text("embedCreate"), run },
  });
}

function embedLines(tag: string, project: string, token: string): string {
  const script = new URL("elements/reins.js", defaultEndpoint).href;
  return `<script type="module" src=${quoted(script)}></script>
<${tag} project=${quoted(project)} token=${quoted(token)}></${tag}>`;
}

/** Beyond ASCII too, since the host's page may have any encoding. */
function quoted(value: string): string {
  return `"${value.replace(/["&<>]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`)}"`;
}
