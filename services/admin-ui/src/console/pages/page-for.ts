import { html, nothing } from "lit";
import { href, type Route } from "../routes.ts";
import { homePage } from "./home-page.ts";
import { listPage } from "./list-page.ts";
import { sideBySide, type Page, type PageContext } from "./page.ts";
import { problemsPage } from "./problems-page.ts";
import { projectPage } from "./project-page.ts";
import { taskPage } from "./task-page.ts";

export function pageFor(route: Route, context: PageContext): Page {
  const { view, text } = context;
  switch (route.page) {
    case "home":
      return homePage(context);
    case "project":
      return projectPage(context, route.project, route.tab);
    case "list":
      return listPage(context, route.project, route.list);
    case "task":
      return taskPage(context, route.project, route.task);
    case "problems":
      return problemsPage(context);
    case "defaults":
      return {
        title: view.t("globalDefaults"),
        body: sideBySide(
          html`<reins-defaults></reins-defaults>`,
          html`<console-effective-config></console-effective-config>`,
        ),
      };
    case "unknown":
      return { title: text("unknownPage"), above: [{ name: text("projects"), href: href() }], body: nothing };
  }
}
