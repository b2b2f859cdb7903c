import type { ActorKind } from "../generated/operations.ts";

const ACTOR_KINDS: Record<ActorKind, string> = {
  SIGNED_IN: "signed in",
  PERSON: "person's token",
  TOKEN: "token",
  ADMIN_TOKEN: "admin token",
  SERVER: "server",
};

/** What the command calls a kind of bearer. A newer server's kind shows as the API spells it. */
export function actorKindText(kind: ActorKind): string {
  return Object.hasOwn(ACTOR_KINDS, kind) ? ACTOR_KINDS[kind] : kind;
}
