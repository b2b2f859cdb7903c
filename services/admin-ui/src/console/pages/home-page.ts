import { html } from "lit";
import { AddProjectDocument } from "./generated/pages.ts";
import { hrefOf } from "../routes.ts";
import type { Addition } from "./add-form.ts";
import { entryPanel } from "./entry-panel.ts";
import type { Page, PageContext } from "./page.ts";
import { projects } from "./resources.ts";

const addition: Addition = {
  kind: "project",
  save: (send, entry) => send(AddProjectDocument, entry),
  next: (project) => hrefOf({ project }),
};

export function homePage(context: PageContext): Page {
  const { view, text, pager } = context;
  const entries = view.read(projects(pager.request));
  if (entries.data?.totalCount === 0 && !entries.error && !pager.hasSearched) return welcomePage(context);

  const body = entryPanel(context, {
    title: text("allProjects"),
    hint: text("projectsHint"),
    whenEmpty: "",
    searchLabel: text("searchProjects"),
    entries,
    addition,
  });
  return { title: text("projects"), body: html`<div class="narrow">${body}</div>` };
}

function welcomePage({ text, addForm }: PageContext): Page {
  const steps = (["stepProject", "stepList", "stepModel"] as const).map(
    (step) =>
      html`<li>
        <p class="label">${text(step)}</p>
        <p class="hint">${text(`${step}Hint`)}</p>
      </li>`,
  );
  return {
    title: text("welcome"),
    hint: text("welcomeHint"),
    body: html`<div class="panel narrow">
      <ol class="steps">
        ${steps}
      </ol>
      ${addForm.render(addition)}
    </div>`,
  };
}
