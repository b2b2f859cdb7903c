export interface Row {
  what: string;
  reins: string;
  baseline?: string;
  /** Reins's figure over the baseline's, or the figure itself where there is no baseline. */
  result: number;
  goal?: { atLeast: number } | { atMost: number };
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

export function figure(value: number, unit: string): string {
  return `${value.toLocaleString("en", { maximumSignificantDigits: 3 })}${unit}`;
}

/** As markdown. A goal that is missed says so, and fails the run. */
export function printTable(rows: Row[]): void {
  console.log("| Measure | Reins | Baseline | Ratio | Goal |\n| --- | --- | --- | --- | --- |");
  for (const { what, reins, baseline, result, goal } of rows) {
    const isMet = !goal || ("atLeast" in goal ? result >= goal.atLeast : result <= goal.atMost);
    const bound = !goal ? "" : "atLeast" in goal ? `≥ ${goal.atLeast}` : `≤ ${goal.atMost}`;
    const cells = [
      what,
      reins,
      baseline ?? "",
      baseline ? figure(result, "") : "",
      bound + (isMet ? "" : ", missed"),
    ];
    console.log(`| ${cells.join(" | ")} |`);
    if (!isMet) process.exitCode = 1;
  }
}
