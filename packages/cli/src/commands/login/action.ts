import { hash, randomBytes } from "node:crypto";
import open from "open";
import { findUrl, rootOf } from "../../client/find-server.ts";
import { readSignIn, saveSignIn } from "../../client/saved-sign-in.ts";
import { revokeSignIn } from "../../client/sign-out.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { localTime, print } from "../../output/print.ts";
import { redeemCode, requireSameServer, requireSignIn } from "./auth-routes.ts";
import type { login } from "./command.ts";
import { listenForBrowser } from "./listen-for-browser.ts";

export async function action(flags: FlagsOf<typeof login>): Promise<number> {
  const root = rootOf(findUrl(flags, process.env));
  await requireSignIn(root);

  const verifier = randomBytes(32).toString("base64url");
  const challenge = hash("sha256", verifier, "base64url");
  const { returnTo, finished } = await listenForBrowser(challenge, flags.timeout, async (code, server) => {
    requireSameServer(root, server);
    const signedIn = await redeemCode(root, code, verifier);
    const earlier = readSignIn(root, process.env);
    saveSignIn(root, process.env, signedIn);
    // Nothing could revoke it later. If this fails, it still ends with its eight hours.
    if (earlier) await revokeSignIn(root, earlier.token).catch(() => undefined);
    return signedIn;
  });
  const start = `${root}auth/start?${new URLSearchParams({ challenge, return_to: returnTo }).toString()}`;
  print(flags.browser ? "If no browser opens, go to:" : "In a browser on this machine, go to:");
  print(`  ${start}`);
  // The printed address is the remedy for any failure.
  if (flags.browser) open(start).catch(() => undefined);

  const { name, role, expiresAt } = await finished;
  print(`Signed in at ${root} as ${name} (${role}), until ${localTime(expiresAt)}.`);
  const overriding = ["REINS_TOKEN", "REINS_ADMIN_TOKEN"].find((variable) => process.env[variable]?.trim());
  if (overriding) print(`${overriding} is set, and commands prefer it. Unset it to act as yourself.`);
  return 0;
}
