import { RevisionDocument, type RevisionQuery } from "./generated/changes.ts";
import { canRead } from "./permissions.ts";
import { ClientError, post } from "./request.ts";

export type Viewer = RevisionQuery["viewer"];

/** A token, with who holds it and the server's revision when it was asked. */
export type Identity = RevisionQuery & { token: string };

/** Turns away a token that may read nothing, for which every part of a page would fail on its own. */
export async function identify(endpoint: string, token: string): Promise<Identity> {
  const answer = await post({ endpoint, token }, RevisionDocument, {});
  if (!canRead(answer)) throw provisionerError();
  return { ...answer, token };
}

export function provisionerError(): ClientError {
  return new ClientError("FORBIDDEN", "provisionerToken");
}

/** The same for two tokens exactly when the second may go on with what the first one's holder began. */
export function holderOf({ actor, name, role, projects }: Viewer): string {
  return JSON.stringify(actor.kind === "TOKEN" ? [name, role, projects?.toSorted()] : actor.id);
}
