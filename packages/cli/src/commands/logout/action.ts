import { findUrl, rootOf } from "../../client/find-server.ts";
import { readSignIn, removeSignIn } from "../../client/saved-sign-in.ts";
import { revokeSignIn } from "../../client/sign-out.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { count, localTime, print } from "../../output/print.ts";
import type { logout } from "./command.ts";

export async function action({ everywhere, ...flags }: FlagsOf<typeof logout>): Promise<number> {
  const url = rootOf(findUrl(flags, process.env));
  const signIn = readSignIn(url, process.env);
  // First, so that the token leaves this machine even while the server is away.
  removeSignIn(url, process.env);
  const revoked = signIn
    ? await revokeSignIn(url, signIn.token, everywhere).catch((error: Error) => {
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
