import type { Client } from "@reins/client";
import { fetchVersions, findVersion, type Versions } from "../../blueprints/versions.ts";
import { withClient } from "../../client/with-client.ts";
import { VersionDifferencesDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { printDifferences } from "../../output/changes.ts";
import { localTime, print, printJson, printStyled } from "../../output/print.ts";
import { printTable } from "../../output/table.ts";
import type { versions } from "./command.ts";

export function action(
  key: string,
  from: string | undefined,
  to: string | undefined,
  flags: FlagsOf<typeof versions>,
): Promise<number> {
  return withClient(flags, async (client) => {
    const known = await fetchVersions(client, key);
    if (from === undefined) list(known, flags);
    else await compare(client, known, [from, to ?? "current"], flags);
    return 0;
  });
}

function list({ all, current }: Versions, { json }: { json?: boolean }): void {
  const listed = all.map((it) => ({ ...it, isCurrent: it.version === current }));
  if (json) return printJson(listed);
  printTable(
    ["VERSION", "FIRST STORED", ""],
    listed.map(({ number, createdAt, isCurrent }) => ({
      cells: [`v${number}`, localTime(createdAt), isCurrent ? "current" : ""],
    })),
  );
}

async function compare(
  client: Client,
  known: Versions,
  typed: [from: string, to: string],
  { json }: { json?: boolean },
): Promise<void> {
  const [from, to] = [findVersion(known, typed[0]), findVersion(known, typed[1])];
  const request = { key: known.key, from: from.version, to: to.version };
  const differences =
    (await client.request(VersionDifferencesDocument, request)).blueprint?.differences ?? [];
  if (json) return printJson({ from, to, differences });
  printStyled("bold", `${known.key} v${from.number} → v${to.number}`);
  // The heading has said that.
  const shown = differences.filter(({ path }) => path !== "/version");
  if (shown.length > 0) printDifferences(shown, { indent: "  " });
  else print("No difference to show.");
}
