// An actor's id says who acted, and its prefix what kind of bearer that was. No token can choose its prefix.

export const ADMIN_ACTOR_ID = "admin";

const PREFIXES = {
  SIGNED_IN: "oidc:",
  PERSON: "person:",
  TOKEN: "token:",
  SERVER: "server:",
  ADMIN_TOKEN: ADMIN_ACTOR_ID,
};

export type ActorKind = keyof typeof PREFIXES;

export function actorIdFor(kind: Exclude<ActorKind, "ADMIN_TOKEN">, name: string): string {
  return PREFIXES[kind] + name;
}

/** Null for the author of a commit that has only a name. */
export function actorKindOf(id: string | null): ActorKind | null {
  return (Object.keys(PREFIXES) as ActorKind[]).find((kind) => id?.startsWith(PREFIXES[kind])) ?? null;
}

/** The author of the commits that one of the server's own jobs makes. */
export function serverActor(job: string): { actor: string; actorId: string } {
  return { actor: job, actorId: actorIdFor("SERVER", job) };
}
