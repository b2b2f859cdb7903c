import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Resource } from "../../client/resource.ts";
import { loaded } from "../../ui/loaded.ts";
import type { PageRequest } from "../../ui/pager.ts";
import { canAdminister } from "../../client/permissions.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import { primaryButton, type Page, type PageContext } from "../parts/page.ts";
import { createForm } from "./create-form.ts";
import { TokensDocument, type TokensQuery } from "./generated/tokens.ts";
import { messages } from "./messages.ts";
import { filterBar, tokenFilter, type TokenFilter } from "./token-filters.ts";
import { tokenRow } from "./token-row.ts";

type Tokens = TokensQuery["tokens"];

export function tokensPage(context: PageContext): Page {
  const { view, pager, dialog } = context;
  const text = view.text({ ...sharedMessages, ...messages });
  const title = text("tokens");
  if (view.viewer && !canAdminister(view))
    return { title, body: html`<div class="panel"><p class="empty">${text("adminOnly")}</p></div>` };

  const filter = tokenFilter(context);
  const isFiltered = Object.values(filter).some(Boolean);
  const rows = (page: Tokens): TemplateResult =>
    html`<ul>
        ${repeat(
          page.nodes,
          ({ id }) => id,
          (token) => tokenRow(context, token),
        )}
      </ul>
      ${pager.footer(page, text(isFiltered ? "noTokensMatch" : "noTokens"))}`;
  return {
    title,
    hint: text("tokensHint"),
    actions: view.viewer && primaryButton(text("create"), () => dialog.open(createForm(context))),
    body: html`<div class="panel">
      ${filterBar(context)} ${loaded(view, view.read(tokens({ ...pager.request, ...filter })), rows)}
    </div>`,
  };
}

function tokens(page: PageRequest & TokenFilter): Resource<Tokens> {
  return {
    key: ["consoleTokens"],
    page,
    load: async (send) => (await send(TokensDocument, page)).tokens,
    affectedBy: ({ kind }) => kind === "TOKEN" || kind === "PROJECT",
    alsoFollows: ["TOKEN"],
  };
}
