import { html } from "lit";
import { scopePage, sideBySide, type Page, type PageContext } from "./page.ts";
import { trailTo } from "./resources.ts";

export function taskPage(context: PageContext, project: string, task: string): Page {
  return scopePage(context, context.view.read(trailTo({ project, task })), task, () =>
    sideBySide(
      html`<reins-task-settings project=${project} task=${task} open></reins-task-settings>`,
      html`<console-effective-config project=${project} task=${task}></console-effective-config>`,
    ),
  );
}
