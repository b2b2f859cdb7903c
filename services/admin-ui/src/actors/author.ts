import { html, nothing } from "lit";
import type { View } from "../base/view.ts";
import { enumLabel } from "../ui/enum-label.ts";
import type { AuthorFragment as Author } from "./generated/author.ts";
import { messages } from "./messages.ts";

// Anyone may have any name, so no name is shown without its kind. Commits of earlier releases have only a name.

const SHORT_ID_LENGTH = 6;

/** Enough of an actor's id to tell two of one name apart. Empty for those that the server itself names. */
export function shortId(view: View, actorId: string, kind?: Author["actorKind"]): string {
  if (kind === "ADMIN_TOKEN" || kind === "SERVER") return "";
  return view.text(messages)("actorId", { id: actorId.slice(-SHORT_ID_LENGTH) });
}

export function actorKindText(view: View, kind: string): string {
  return enumLabel(view, messages, "actor", kind);
}

/** For a line of plain text. The kind comes first, so that no name can pass for another kind. */
export function authorText(view: View, { actor, actorKind }: Author): string {
  if (!actorKind) return actor;
  const kind = actorKindText(view, actorKind);
  return actorKind === "ADMIN_TOKEN" ? kind : view.text(messages)("actorNamed", { kind, name: actor });
}

/** Stands beside an author's name: their kind and their id. */
export function authorMarks(view: View, { actorId, actorKind }: Author): unknown {
  if (!actorId || !actorKind) return nothing;
  const isStaff = actorKind === "SIGNED_IN" || actorKind === "ADMIN_TOKEN";
  const id = shortId(view, actorId, actorKind);
  return html`<span class="badge ${isStaff ? "accent" : ""}">${actorKindText(view, actorKind)}</span>
    ${id ? html`<span class="hint" title=${actorId}>${id}</span>` : nothing}`;
}
