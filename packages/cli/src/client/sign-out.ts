import { SignOutDocument } from "../generated/operations.ts";
import { errorOf } from "../output/problems.ts";
import { isRefusedToken, withClient } from "./with-client.ts";

/** Gives how many sign-ins it ended, which is none if this one had ended already. */
export async function revokeSignIn(url: string, token: string, everywhere?: boolean): Promise<number> {
  try {
    const { signOut } = await withClient({ url, token }, (client) =>
      client.request(SignOutDocument, { everywhere }),
    );
    if (signOut.errors.length > 0) throw errorOf(signOut.errors);
    return signOut.revoked;
  } catch (error) {
    if (isRefusedToken(error)) return 0;
    throw error;
  }
}
