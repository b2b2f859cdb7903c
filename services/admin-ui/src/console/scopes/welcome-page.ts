import { html } from "lit";
import { ReinsError } from "../../client/request.ts";
import { button } from "../../ui/button.ts";
import type { Page, PageContext } from "../parts/page.ts";
import { stepList } from "../parts/step-list.ts";
import { scopeHref } from "../routes.ts";
import { messages } from "./messages.ts";
import { addSampleProject } from "./sample-project.ts";

let isAddingSample = false;

/** What someone who may add a project sees while there is none. */
export function welcomePage(context: PageContext, addButton: unknown): Page {
  const text = context.view.text(messages);
  const steps = (["stepProject", "stepList", "stepModel"] as const).map((step) => ({
    label: text(step),
    hint: text(`${step}Hint`),
  }));
  return {
    title: text("welcome"),
    hint: text("welcomeHint"),
    body: html`<div class="panel">
      ${stepList(steps)}
      <div class="footer">
        <span class="buttons">
          ${addButton} ${button(text("sample"), () => void openSample(context), { disabled: isAddingSample })}
        </span>
        <span class="hint">${text("sampleHint")}</span>
      </div>
    </div>`,
  };
}

async function openSample({ view, toast }: PageContext): Promise<void> {
  isAddingSample = true;
  view.update();
  try {
    location.hash = scopeHref(await addSampleProject(view));
  } catch (error) {
    toast.failed(() => view.explain(ReinsError.from(error)));
  }
  isAddingSample = false;
  view.update();
}
