import { withClient } from "../../client/with-client.ts";
import { CreateTokenDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { print, printAside, printJson } from "../../output/print.ts";
import { errorOf, problemLine } from "../../output/problems.ts";
import type { createToken } from "./command.ts";
import { describeProjects, describeState } from "./describe.ts";

export async function action(flags: FlagsOf<typeof createToken>): Promise<number> {
  const { name, person, role, project: projects, hidePrompts, expiresIn: expiresInSeconds } = flags;
  const { replaces, keepReplaced } = flags;
  if (keepReplaced && replaces === undefined)
    throw new Error("--keep-replaced needs --replaces, with the id of the token to keep.");
  const input = { name, person, role, projects, hidePrompts, expiresInSeconds, replaces, keepReplaced };
  const created = await withClient(flags, (client) => client.request(CreateTokenDocument, { input }));
  const { token, secret, errors, warnings } = created.createToken;
  if (!token || !secret) throw errorOf(errors);

  for (const problem of warnings) printAside(problemLine(null, problem));
  if (flags.json) {
    printJson({ ...token, secret });
  } else {
    // Only the secret goes to stdout, so that a script can capture it.
    printAside(`Made ${token.id}: ${role} in ${describeProjects(token)}, ${describeState(token)}.`);
    if (keepReplaced) printAside(`Once the new one is in use, run: reins token revoke ${replaces}`);
    else if (replaces !== undefined) printAside(`The token that it replaces, ${replaces}, no longer works.`);
    printAside("The secret is shown only this once.");
    print(secret);
  }
  return 0;
}
