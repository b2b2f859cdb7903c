import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { View } from "../../base/view.ts";
import type { Resource } from "../../client/resource.ts";
import { loaded } from "../../ui/loaded.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import type { PageRequest } from "../../ui/pager.ts";
import { timeText } from "../../ui/time.ts";
import { canAdminister } from "../parts/permissions.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import { primaryButton, type Page, type PageContext } from "../parts/page.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { write } from "../parts/write.ts";
import { createForm } from "./create-form.ts";
import { RevokeTokenDocument, TokensDocument, type TokensQuery } from "./generated/tokens.ts";
import { messages } from "./messages.ts";
import { filterBar, tokenFilter, type TokenFilter } from "./token-filters.ts";

type Tokens = TokensQuery["tokens"];
type Token = Tokens["nodes"][number];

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
          (token) => row(context, token),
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

function row(context: PageContext, token: Token): TemplateResult {
  const { view, dialog } = context;
  const text = view.text(messages);
  const { name, person, role, projects, hidePrompts, createdAt, expiresAt, revokedAt } = token;
  const ended = revokedAt ? "revoked" : expiresAt && Date.parse(expiresAt) <= Date.now() && "expired";
  const reach = projects ? text("limitedTo", { projects: projects.join(", ") || "–" }) : text("allProjects");
  const facts = [
    person && text("personIs", { person }),
    reach,
    text("createdAt", { at: timeText(view, createdAt) }),
    lifeOf(view, token),
  ];

  return html`<li class="row" aria-label=${name}>
    <div class="row-text">
      <div class="title-line">
        <span class="label truncate">${name}</span>
        <span class="badge ${ended ? "" : "accent"}">${enumLabel(view, sharedMessages, "role", role)}</span>
        ${hidePrompts ? html`<span class="badge">${text("promptsHidden")}</span>` : nothing}
      </div>
      <p class="hint">${facts.filter(Boolean).join(" · ")}</p>
    </div>
    ${
      ended
        ? html`<span class="badge bad">${text(ended)}</span>`
        : html`<button type="button" class="button" @click=${() => dialog.open(revokeForm(context, token))}>
            ${text("revoke")}…
          </button>`
    }
  </li>`;
}

function lifeOf(view: View, { revokedAt, expiresAt }: Token): string {
  const text = view.text(messages);
  if (revokedAt) return text("revokedAt", { at: timeText(view, revokedAt) });
  return expiresAt ? text("expiresAt", { at: timeText(view, expiresAt) }) : text("neverExpires");
}

function revokeForm({ view, toast }: PageContext, { id, name }: Token): DialogForm {
  const text = view.text(messages);
  async function run(): Promise<void> {
    await write(view, RevokeTokenDocument, { id });
    toast.done(() => text("revokeDone", { name }));
  }
  return () => ({
    title: text("revokeTitle", { name }),
    fields: html`<p class="field">${text("revokeHint")}</p>`,
    submit: { label: text("revoke"), isDangerous: true, run },
  });
}
