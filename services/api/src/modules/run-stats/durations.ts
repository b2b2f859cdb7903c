import { sql } from "drizzle-orm";

// Durations are counted in bins that grow by a fixed factor, so any duration is within 1% of its bin's middle.
// Stored totals hold these bins, so the factor can't change without a migration.

const GROWTH = 1.02;
const NO_TIME = -1;

/** The bin of a run's duration. */
export const BIN = sql.raw(`(case when finished_at = started_at then ${NO_TIME}
  else ceil(ln((finished_at - started_at)::float8) / ln(${GROWTH}::float8)) end)::smallint`);

/** How many runs are in each bin, by rising bin. */
export type Histogram = [bin: number, count: number][];

/** Between the two nearest durations, as spreadsheets have it. Null without runs. */
export function percentile(histogram: Histogram, fraction: number): number | null {
  const total = histogram.reduce((sum, [, count]) => sum + count, 0);
  if (total === 0) return null;
  const rank = fraction * (total - 1);
  const [lower, upper] = [durationAt(histogram, Math.floor(rank)), durationAt(histogram, Math.ceil(rank))];
  return Number((lower + (upper - lower) * (rank % 1)).toPrecision(4));
}

function durationAt(histogram: Histogram, rank: number): number {
  let seen = 0;
  const [bin = NO_TIME] = histogram.find(([, count]) => (seen += count) > rank) ?? [];
  return bin === NO_TIME ? 0 : (2 * GROWTH ** bin) / (GROWTH + 1);
}
