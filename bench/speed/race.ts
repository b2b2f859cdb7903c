import { median } from "./table.ts";

/** Each one's median figure. They take turns, so that a change in the machine's speed reaches them all. */
export async function race(
  runs: (() => Promise<number>)[],
  { warmUp = 1, rounds = 5 } = {},
): Promise<number[]> {
  const rates = runs.map((): number[] => []);
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const [index, run] of runs.entries()) rates[index]?.push(await run());
  }
  return rates.map((each) => median(each.slice(warmUp)));
}
