import { html, nothing } from "lit";
import { messages as defaultsMessages } from "../../elements/defaults/messages.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { eraseSubjectButton } from "../erasures/erase-subject-form.ts";
import { erasuresPage } from "../erasures/erasures-page.ts";
import { modelsPage } from "../models/models-page.ts";
import { overviewPage } from "../overview/overview-page.ts";
import { canEditGlobally } from "../../client/permissions.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import { sideBySide, type Page, type PageContext } from "../parts/page.ts";
import { proposalPage, proposalsPage } from "../proposals/proposals-page.ts";
import { reviewRulesPage } from "../proposals/review-rules-page.ts";
import { sectionHref, type Route } from "../routes.ts";
import { scopePage } from "../scopes/scope-page.ts";
import { projectsPage } from "../scopes/projects-page.ts";
import { snippetPage } from "../snippets/snippet-page.ts";
import { snippetsPage } from "../snippets/snippets-page.ts";
import { tokensPage } from "../tokens/tokens-page.ts";
import { webhookPage } from "../webhooks/webhook-page.ts";
import { webhooksPage } from "../webhooks/webhooks-page.ts";
import { messages } from "./messages.ts";

/** Its editor outweighs the rest of the console. */
const withExplorer = onDemand(() => import("../explorer/explorer-page.ts"));

export function pageFor(route: Route, context: PageContext): Page {
  const { view } = context;
  const text = view.text({ ...sharedMessages, ...messages });
  const readOnlyHint = view.viewer && !canEditGlobally(view) ? text("readOnly") : undefined;
  switch (route.page) {
    case "overview":
      return overviewPage(context);
    case "projects":
      return projectsPage(context);
    case "scope":
      return scopePage(context, route.scope, route.tab);
    case "proposals":
      return proposalsPage(context);
    case "proposal":
      return proposalPage(context, route.number);
    case "review-rules":
      return reviewRulesPage(context);
    case "runs":
      return {
        title: text("runs"),
        actions: eraseSubjectButton(context),
        body: html`<reins-runs class="alone"></reins-runs>`,
      };
    case "history":
      return { title: text("history"), body: html`<reins-history class="alone"></reins-history>` };
    case "catalog":
      return { title: text("catalog"), body: html`<reins-blueprints class="alone"></reins-blueprints>` };
    case "profiles":
      return {
        title: text("globalProfiles"),
        hint: readOnlyHint,
        body: html`<reins-profiles class="alone"></reins-profiles>`,
      };
    case "defaults":
      return {
        title: view.text(defaultsMessages)("globalDefaults"),
        hint: readOnlyHint,
        body: sideBySide(
          html`<reins-defaults class="alone"></reins-defaults>`,
          html`<reins-effective-config></reins-effective-config>`,
        ),
      };
    case "snippets":
      return snippetsPage(context);
    case "snippet":
      return snippetPage(context, route.key, route.tab);
    case "models":
      return modelsPage(context);
    case "tokens":
      return tokensPage(context);
    case "webhooks":
      return webhooksPage(context);
    case "webhook":
      return webhookPage(context, route.key);
    case "erasures":
      return erasuresPage(context);
    case "explorer":
      return {
        title: text("explorer"),
        ...withExplorer(
          view,
          ({ explorerPage }) => explorerPage(view, route.example),
          (body) => ({ body }),
        ),
      };
    case "unknown":
      return {
        title: text("unknownPage"),
        hint: text("unknownPageHint"),
        breadcrumbs: [{ name: text("projects"), href: sectionHref("projects") }],
        body: nothing,
      };
  }
}
