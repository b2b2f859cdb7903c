import { html, nothing, type TemplateResult } from "lit";
import { actorKindText, shortId } from "../../actors/author.ts";
import type { View } from "../../base/view.ts";
import type { Action } from "../../ui/action-menu.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { timeText } from "../../ui/time.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import { menuButton, type PageContext } from "../parts/page.ts";
import { actorHistoryHref } from "../routes.ts";
import { messages as scopeMessages } from "../scopes/messages.ts";
import type { ListedTokenFragment as Token } from "./generated/tokens.ts";
import { messages } from "./messages.ts";
import { revokeForm } from "./revoke-form.ts";
import { rotateForm } from "./rotate-form.ts";

type Ending = "revoked" | "expired" | undefined;

export function tokenRow(context: PageContext, token: Token): TemplateResult {
  const { view, dialog } = context;
  const text = view.text(messages);
  const { name, person, actor, role, hidePrompts, createdAt } = token;
  const ended = endingOf(token);
  const facts = [
    person && text("personIs", { person }),
    reachOf(view, token),
    text("createdAt", { at: timeText(view, createdAt) }),
    lifeOf(view, token),
    actor.id && shortId(view, actor.id),
  ];
  const actions = view.text(scopeMessages)("actionsOf", { name });

  return html`<li class="row" aria-label=${name}>
    <div class="row-text">
      <div class="title-line">
        <span class="label truncate">${name}</span>
        <span class="badge ${ended ? "" : "accent"}">${enumLabel(view, sharedMessages, "role", role)}</span>
        ${actor.kind === "SIGNED_IN" ? html`<span class="badge">${actorKindText(view, actor.kind)}</span>` : nothing}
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
    ${menuButton(context, actions, () => actionsOf(context, token))}
  </li>`;
}

function actionsOf(context: PageContext, token: Token): Action[] {
  const { view, dialog } = context;
  const text = view.text(messages);
  const { actor, role } = token;
  const ended = endingOf(token);
  const history = {
    label: text("showChanges"),
    run: () => (location.hash = actorHistoryHref(actor.id ?? "")),
  };
  const rotate = { label: `${text("rotate")}…`, run: () => dialog.open(rotateForm(context, token, !ended)) };
  // Only signing in replaces a sign-in, and any expired token but a PROVISIONER is about to be deleted.
  const canRotate = actor.kind !== "SIGNED_IN" && (ended !== "expired" || role === "PROVISIONER");
  return canRotate ? [history, rotate] : [history];
}

function endingOf({ revokedAt, expiresAt }: Token): Ending {
  if (revokedAt) return "revoked";
  return expiresAt && Date.parse(expiresAt) <= Date.now() ? "expired" : undefined;
}

function reachOf(view: View, { role, projects }: Token): string {
  const text = view.text(messages);
  const named = projects?.join(", ");
  if (role === "PROVISIONER") return named ? text("ownAndNamed", { projects: named }) : text("ownProjects");
  return projects ? text("limitedTo", { projects: named || "–" }) : text("allProjects");
}

function lifeOf(view: View, { revokedAt, expiresAt }: Token): string {
  const text = view.text(messages);
  if (revokedAt) return text("revokedAt", { at: timeText(view, revokedAt) });
  return expiresAt ? text("expiresAt", { at: timeText(view, expiresAt) }) : text("neverExpires");
}
