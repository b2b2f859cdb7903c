import { hash } from "node:crypto";
import type { Viewer } from "../../core/access.ts";
import { actorIdFor } from "../../core/actor.ts";

const digest = (...parts: string[]): string =>
  hash("sha256", JSON.stringify(parts), "base64url").slice(0, 22);

export const tokenActorId = (tokenId: string): string => actorIdFor("TOKEN", tokenId);

/** A person is known only to the maker who named them, so one host can't pass its users off as another's. */
export function personActorId(maker: Viewer, person: string): string {
  return actorIdFor("PERSON", digest(maker.actorId, person));
}

export function signInActorId(issuer: string, sub: string): string {
  return actorIdFor("SIGNED_IN", digest(issuer, sub));
}
