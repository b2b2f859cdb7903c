import { RevisionDocument, type RevisionQuery } from "./generated/changes.ts";
import { post } from "./request.ts";

export type Viewer = RevisionQuery["viewer"];

/** A token, with who holds it and the server's revision when it was asked. */
export type Identity = RevisionQuery & { token: string };

export async function identify(endpoint: string, token: string): Promise<Identity> {
  return { ...(await post({ endpoint, token }, RevisionDocument, {})), token };
}

/** The same for two tokens exactly when the second may go on with what the first one's holder began. */
export function holderOf({ person, actor, name, role, projects }: Viewer): string {
  return JSON.stringify(person === null ? [name, role, projects?.toSorted()] : actor.id);
}
