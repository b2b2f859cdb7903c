import { html } from "lit";
import type { View } from "../../base/view.ts";
import { defaultEndpoint } from "../../client/default-endpoint.ts";
import { CopyBox } from "../parts/copy-box.ts";
import type { Page } from "../parts/page.ts";
import { canAdminister } from "../../client/permissions.ts";
import { stepList } from "../parts/step-list.ts";
import { scopeHref, sectionHref, type ProjectScope } from "../routes.ts";
import { messages } from "./messages.ts";

/** By project, so that "Copied" outlasts a render. */
const commandBoxes = new WeakMap<View, { project: string; box: CopyBox }>();

/** What someone sees who has a project, but no run yet. */
export function firstRunPage(view: View, scope: ProjectScope): Pick<Page, "hint" | "body"> {
  const text = view.text(messages);
  const steps = [
    ["firstRunSetUp", scopeHref(scope)],
    ["firstRunToken", canAdminister(view) ? sectionHref("tokens") : undefined],
    ["firstRunPrices", sectionHref("models")],
  ] as const;
  return {
    hint: text("firstRunHint"),
    body: html`<div class="panel first-run">
      ${stepList(steps.map(([step, href]) => ({ label: href ? html`<a href=${href}>${text(step)}</a>` : text(step), hint: text(`${step}Hint`) })))}
      <div class="field">
        <div class="lead">
          <h2 class="label">${text("firstRunStart")}</h2>
          <p class="hint">${text("firstRunStartHint")}</p>
        </div>
      </div>
      ${commandBox(view, scope.project).render(text("firstRunCommand"))}
    </div>`,
  };
}

function commandBox(view: View, project: string): CopyBox {
  const known = commandBoxes.get(view);
  if (known?.project === project) return known.box;
  const url = defaultEndpoint.replace(/\/graphql$/, "");
  const command = `export REINS_URL=${quoted(url)} REINS_TOKEN=…\nreins run --project ${quoted(project)} -- echo "My first run"`;
  const box = new CopyBox(view, command);
  commandBoxes.set(view, { project, box });
  return box;
}

/** For a POSIX shell, as a key may hold any character. */
function quoted(word: string): string {
  return /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
