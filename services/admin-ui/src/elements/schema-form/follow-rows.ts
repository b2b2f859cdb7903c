/**
 * For each item of a list, the index that it had before, if any. Both lists hold fingerprints. An item that
 * changed goes with the one most like it, so a row that is being typed in is found again among moved rows.
 */
export function matchRows(before: string[], now: string[]): (number | undefined)[] {
  const sources = now.map((print, index) => (print === before[index] ? index : undefined));
  const spare = new Set([...before.keys()].filter((index) => sources[index] === undefined));
  const pairs = now.flatMap((print, to) =>
    sources[to] === undefined
      ? [...spare].map((from) => ({ from, to, similarity: similarity(before[from] ?? "", print) }))
      : [],
  );
  pairs.sort((a, b) => b.similarity - a.similarity || Math.abs(a.from - a.to) - Math.abs(b.from - b.to));
  for (const { from, to } of pairs) if (sources[to] === undefined && spare.delete(from)) sources[to] = from;
  return sources;
}

/** How much two texts share at their starts and ends. Typing changes only a stretch in between. */
function similarity(a: string, b: string): number {
  if (a === b) return Number.MAX_SAFE_INTEGER;
  let [start, end] = [0, 0];
  while (a[start] === b[start]) start++;
  while (a.at(~end) === b.at(~end)) end++;
  return start + end;
}
