import { allPages } from "../../client/pages.ts";
import { withClient } from "../../client/with-client.ts";
import { ErasuresDocument, type ErasuresQuery } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { erasedName } from "../../output/change-kinds.ts";
import { localTime, print, printJson } from "../../output/print.ts";
import { printColumns, type Column } from "../../output/table.ts";
import type { listErasures } from "./command.ts";

const COLUMNS: Column<ErasuresQuery["erasures"]["nodes"][number]>[] = [
  { heading: "REVISION", textOf: (it) => String(it.revision), isNumber: true },
  { heading: "WHEN", textOf: (it) => localTime(it.erasedAt) },
  { heading: "STATE", textOf: (it) => (it.done ? "done" : "deleting") },
  {
    heading: "OF",
    textOf: (it) => erasedName(it.kind, it.projectKey),
  },
  { heading: "RUNS", textOf: (it) => String(it.runs), isNumber: true },
  { heading: "CHANGES", textOf: (it) => String(it.changes), isNumber: true },
  { heading: "BY", textOf: (it) => it.erasedBy },
];

export async function action(flags: FlagsOf<typeof listErasures>): Promise<number> {
  const erasures = await withClient(flags, (client) =>
    allPages(async (after) => (await client.request(ErasuresDocument, { after })).erasures),
  );
  if (flags.json) printJson(erasures);
  else if (erasures.length > 0) printColumns(COLUMNS, erasures);
  else print("Nothing has been erased.");
  return 0;
}
