import { findUrl, rootOf } from "../../client/find-server.ts";
import { readSignIn, removeSignIn } from "../../client/saved-sign-in.ts";
import { isRefusedToken, withClient } from "../../client/with-client.ts";
import { SignOutDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { count, localTime, print } from "../../output/print.ts";
import type { logout } from "./command.ts";

export async function action({ everywhere, ...flags }: FlagsOf<typeof logout>): Promise<number> {
  const url = rootOf(findUrl(flags, process.env));
  const signIn = readSignIn(url, process.env);
  // First, so that the token leaves this machine even while the server is away.
  removeSignIn(url, process.env);
  const revoked = signIn
    ? await revoke(url, signIn.token, everywhere).catch((error: Error) => {
        const until = localTime(signIn.expiresAt);
        const message = `The token is removed from this machine, but wasn't revoked, so it works until ${until}.`;
        throw new Error(`${message}\n${error.message}`, { cause: error });
      })
    : 0;

  if (revoked > 0)
    print(everywhere ? `Ended ${count(revoked, "sign-in")} at ${url}.` : `Signed out of ${url}.`);
  else if (everywhere) throw new Error(`You aren't signed in at ${url}. Run reins login first.`);
  else print(`You aren't signed in at ${url}.`);
  return 0;
}

/** Gives how many sign-ins it ended, which is none if this one had ended already. */
async function revoke(url: string, token: string, everywhere?: boolean): Promise<number> {
  try {
    const { signOut } = await withClient({ url, token }, (client) =>
      client.request(SignOutDocument, { everywhere }),
    );
    if (signOut.errors.length > 0) throw new Error(signOut.errors.map(({ message }) => message).join("\n"));
    return signOut.revoked;
  } catch (error) {
    if (isRefusedToken(error)) return 0;
    throw error;
  }
}
