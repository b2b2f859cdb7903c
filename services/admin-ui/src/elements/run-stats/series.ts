import type { View } from "../../base/view.ts";
import type { SumsFragment } from "./generated/run-stats.ts";
import { filterOf, groupName, type Names } from "./groups.ts";
import { messages } from "./messages.ts";
import type { Period } from "./range.ts";
import { NO_RUNS, type Overview } from "./resources.ts";

/** The classes that colour the table's first groups. The rest share one. */
const COLORS = ["series-1", "series-2", "series-3", "series-4", "series-5"];
const OTHER_COLOR = "series-other";

export interface Series {
  name: string;
  color: string;
  /** One for each period. */
  sums: SumsFragment[];
}

export function colorOf({ cells }: Overview, rank: number): string | undefined {
  return cells.length > 0 ? (COLORS[rank] ?? OTHER_COLOR) : undefined;
}

/** The first groups over time, and the rest as one. Empty where there were too many groups to read. */
export function seriesOf(view: View, overview: Overview, names: Names, periods: Period[]): Series[] {
  const { groups, cells, request } = overview;
  if (cells.length === 0) return [];
  // "Others" would hide the name of a sixth group that is the last.
  const shown = groups.length === COLORS.length + 1 ? groups : groups.slice(0, COLORS.length);
  const ranks = new Map(shown.map((group, rank) => [JSON.stringify(filterOf(group)), rank]));
  const cellsByRank = Map.groupBy(cells, (cell) => ranks.get(JSON.stringify(filterOf(cell))) ?? shown.length);

  const seriesNames = shown.map((group) => groupName(view, names, request.by, group));
  if (cellsByRank.has(shown.length)) seriesNames.push(view.text(messages)("statsOthers"));
  return seriesNames.map((name, rank) => {
    const byStart = Map.groupBy(cellsByRank.get(rank) ?? [], ({ period }) => Date.parse(period ?? ""));
    const sums = periods.map(({ since }) => sumOf(byStart.get(Date.parse(since)) ?? []));
    return { name, color: COLORS[rank] ?? OTHER_COLOR, sums };
  });
}

function sumOf(rows: SumsFragment[]): SumsFragment {
  return rows.reduce<SumsFragment>(
    (sum, row) => ({
      runs: sum.runs + row.runs,
      failed: sum.failed + row.failed,
      cost: row.cost === null ? sum.cost : (sum.cost ?? 0) + row.cost,
      runsWithoutCost: sum.runsWithoutCost + row.runsWithoutCost,
    }),
    NO_RUNS,
  );
}
