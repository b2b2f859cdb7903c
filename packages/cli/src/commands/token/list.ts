import { allPages } from "../../client/pages.ts";
import { withClient } from "../../client/with-client.ts";
import { TokensDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { actorKindText } from "../../output/actors.ts";
import { print, printJson } from "../../output/print.ts";
import { printTable } from "../../output/table.ts";
import type { listTokens } from "./command.ts";
import { describeProjects, describeState } from "./describe.ts";

export async function action(flags: FlagsOf<typeof listTokens>): Promise<number> {
  const { person } = flags;
  const tokens = await withClient(flags, (client) =>
    allPages(async (after) => (await client.request(TokensDocument, { person, after })).tokens),
  );
  if (flags.json) printJson(tokens);
  else if (tokens.length === 0 && person !== undefined) print("That person has no tokens.");
  else if (tokens.length === 0) print("There are no tokens. Make one with: reins token create");
  else {
    const rows = tokens.map((token) => ({
      cells: [
        token.id,
        token.name,
        token.actor.kind ? actorKindText(token.actor.kind) : "",
        token.person ?? "",
        token.role,
        describeState(token),
        describeProjects(token),
      ],
      dim: token.revokedAt !== null,
    }));
    printTable(["ID", "NAME", "BEARER", "PERSON", "ROLE", "STATE", "PROJECTS"], rows);
  }
  return 0;
}
