import { hash } from "node:crypto";
import type { Viewer } from "../../core/access.ts";

// The prefixes keep these ids apart from each other, and from that of the admin token.

export const tokenActorId = (tokenId: string): string => `token:${tokenId}`;

/** A person is known only to the maker who named them, so one host can't pass its users off as another's. */
export function personActorId(maker: Viewer, person: string): string {
  return `person:${hash("sha256", JSON.stringify([maker.actorId, person]), "base64url").slice(0, 22)}`;
}
