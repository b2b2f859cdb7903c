import { withClient } from "../../client/with-client.ts";
import { RunStatsDocument } from "../../generated/operations.ts";
import { runFilterOf } from "../../options/run-filters.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { print, printJson } from "../../output/print.ts";
import type { stats } from "./command.ts";
import { completeGroupings, isPeriod } from "./groupings.ts";
import { printStatsCsv } from "./print-csv.ts";
import { printStatsTable } from "./print-table.ts";

export async function action(flags: FlagsOf<typeof stats>): Promise<number> {
  const groupBy = completeGroupings(flags.by ?? []);
  // The server's days are those of UTC, so a local midnight would cut the first and the last row short.
  const filter = runFilterOf(flags, groupBy.some(isPeriod) ? "utc" : "local");
  const { runStats: groups } = await withClient(flags, (client) =>
    client.request(RunStatsDocument, { ...filter, groupBy, orderBy: flags.sort, first: flags.limit }),
  );

  if (flags.json) printJson(groups);
  else if (flags.csv) printStatsCsv(groups, groupBy);
  else if (groups.some(({ runs }) => runs > 0)) printStatsTable(groups, groupBy);
  else print("No run that has ended matches.");
  return 0;
}
