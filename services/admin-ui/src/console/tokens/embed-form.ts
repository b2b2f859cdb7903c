import { html } from "lit";
import { defaultEndpoint } from "../../client/default-endpoint.ts";
import { CopyBox } from "../parts/copy-box.ts";
import { MAX_CHARACTERS, menuRow } from "../../fields/dialog-rows.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import type { PageContext } from "../parts/page.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { deletionNotice } from "../scopes/deletion-notice.ts";
import type { ScopeLink } from "../scopes/resources.ts";
import { messages } from "./messages.ts";
import { TokenFields } from "./token-fields.ts";

/** The elements that need only a project, with the tab that shows each. */
const ELEMENTS = [
  ["reins-agent-profiles", "agents"],
  ["reins-lists", "lists"],
  ["reins-profiles", "profiles"],
  ["reins-defaults", "defaults"],
  ["reins-runs", "runs"],
  ["reins-history", "history"],
] as const;

/** Makes a token for one project, and gives the two lines that put an editor in a page with it. */
export function embedForm({ view, dialog, toast }: PageContext, link: ScopeLink): DialogForm {
  const { name } = link;
  const { project } = link.scope;
  const text = view.text({ ...sharedMessages, ...messages });
  const token = new TokenFields(view);
  let tag: string = ELEMENTS[0][0];

  async function run(): Promise<void> {
    const tokenName = [...text("embedTokenName", { project })].slice(0, MAX_CHARACTERS.key).join("");
    const box = new CopyBox(view, embedLines(tag, project, await token.create(tokenName, [project])));
    toast.clear();
    dialog.open(() => ({
      title: text("embedTitle", { name }),
      hint: text("embedDoneHint"),
      fields: html`${box.render("HTML")}
        <p class="field hint">${text("embedAdvice")}</p>`,
    }));
    await box.copy();
  }

  return () => {
    const deletion = deletionNotice(view, link);
    return {
      title: text("embedTitle", { name }),
      hint: text("embedHint"),
      fields: html`${menuRow(view, {
        id: "element",
        label: text("embedShows"),
        options: ELEMENTS.map(([element, tab]) => [element, text(tab)]),
        value: tag,
        onChange: (chosen) => (tag = chosen),
      })}
      ${token.roleRow(["EDITOR", "VIEWER"])} ${token.hidePromptsRow(true)} ${token.lifetime.row()}`,
      summary: deletion,
      failureText: deletion && "",
      submit: { label: text("embedCreate"), run: deletion ? undefined : run },
    };
  };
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
