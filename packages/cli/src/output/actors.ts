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

/** Anyone can choose a name, so the kind of bearer comes first, where no name can imitate it. */
export function actorText({ name, kind }: { name: string; kind: ActorKind | null }): string {
  return kind === null ? name : `${actorKindText(kind)}: ${name}`;
}
