import { withClient } from "../../client/with-client.ts";
import { CreateTokenDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { print, printable, printJson } from "../../output/print.ts";
import type { createToken } from "./command.ts";
import { describeProjects, describeState } from "./describe.ts";

export async function action(flags: FlagsOf<typeof createToken>): Promise<number> {
  const { name, person, role, project: projects, hidePrompts, expiresIn: expiresInSeconds } = flags;
  const input = { name, person, role, projects, hidePrompts, expiresInSeconds };
  const created = await withClient(flags, (client) => client.request(CreateTokenDocument, { input }));
  const { token, secret, errors } = created.createToken;
  if (!token || !secret) throw new Error(errors.map(({ message }) => message).join("\n"));

  if (flags.json) {
    printJson({ ...token, secret });
  } else {
    // Only the secret goes to stdout, so that a script can capture it.
    console.error(
      printable(`Made ${token.id}: ${role} in ${describeProjects(token)}, ${describeState(token)}.`),
    );
    console.error("Its secret is shown only this once.");
    print(secret);
  }
  return 0;
}
