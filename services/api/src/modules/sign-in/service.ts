import { ADMIN, type Viewer } from "../../core/access.ts";
import { actorKindOf } from "../../core/actor.ts";
import type { Context, Services } from "../../graphql/context.ts";
import type { WriteContext } from "../../log/change-set.ts";
import { commit, type Committed } from "../../log/commit.ts";
import { putToken, revoke } from "../tokens/service.ts";
import { redeemCode } from "./codes.ts";
import type { SignInRole } from "./options.ts";

const SIGN_IN_MS = 8 * 60 * 60 * 1000;

export interface SignedIn {
  token: string;
  name: string;
  role: SignInRole;
  expiresAt: string;
}

/** Gives an ordinary token for a one-time code. */
export async function signIn(services: Services, code: string, verifier: string): Promise<SignedIn> {
  const identity = await redeemCode(services.store.db, code, verifier);
  const expiresAt = Date.now() + SIGN_IN_MS;
  const { result } = await commit(inNameOf(identity, services), { note: "Signed in." }, (changes) =>
    Promise.resolve(putToken(changes, { ...identity, hidePrompts: false, expiresAt })),
  );
  const { name, role } = identity;
  return { token: result.secret, name, role, expiresAt: new Date(expiresAt).toISOString() };
}

export function signOut(context: Context, everywhere: boolean): Promise<Committed<{ revoked: number }>> {
  const { id, actorId } = context.viewer;
  return commit(inNameOf(context.viewer, context), { note: "Signed out." }, async (changes) => {
    // Any other token may be shared, and others would lose it too.
    if (id === null || actorKindOf(actorId) !== "SIGNED_IN") return { revoked: 0 };
    const own = await changes.findAll("TOKEN", {
      ...(everywhere ? { actorId } : { id }),
      revokeRevision: null,
    });
    return { revoked: revoke(changes, own).length };
  });
}

/** The person is the commit's author, though their role may give them no right to change tokens. */
function inNameOf({ actorId, name }: Pick<Viewer, "actorId" | "name">, services: Services): WriteContext {
  return { ...services, viewer: { ...ADMIN, actorId, name } };
}
