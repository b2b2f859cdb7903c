import { html } from "lit";
import { AddTaskDocument } from "./generated/pages.ts";
import { entryPanel } from "./entry-panel.ts";
import { scopePage, sideBySide, type Page, type PageContext } from "./page.ts";
import { tasks, trailTo } from "./resources.ts";

export function listPage(context: PageContext, project: string, list: string): Page {
  const { view, text, pager } = context;
  return scopePage(context, view.read(trailTo({ project, list })), list, () => {
    const taskPanel = entryPanel(context, {
      title: text("tasks"),
      hint: text("tasksHint"),
      whenEmpty: text("noTasks"),
      entries: view.read(tasks(project, list, pager.request)),
      addition: { kind: "task", save: (send, entry) => send(AddTaskDocument, { project, list, ...entry }) },
    });
    return sideBySide(
      html`<reins-defaults project=${project} list=${list}></reins-defaults>${taskPanel}`,
      html`<console-effective-config project=${project} list=${list}></console-effective-config>`,
    );
  });
}
