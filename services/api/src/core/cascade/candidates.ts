import type { LayerFields } from "../records.ts";
import type { Candidate, Layer } from "./types.ts";

export interface Offer<Value> {
  layer: Layer;
  value: Value;
  /** Whether its layer locks it. */
  locks: boolean;
}

/** Of offers that are nearest first, the furthest with a lock wins, and else the nearest. */
export function contest<Value>(offers: Offer<Value>[]): Candidate<Value>[] {
  const lock = offers.findLastIndex((offer) => offer.locks);
  const winner = Math.max(lock, 0);
  return offers.map(({ layer, value }, index) => ({
    layer,
    value,
    used: index === winner,
    locked: index === lock,
  }));
}

/** Furthest first. A layer that doesn't keep what it inherits hides all before it, back to the last lock. */
export function instructionChain(chain: (LayerFields & { layer: Layer })[]): Candidate<string>[] {
  const links: Candidate<string>[] = [];
  let fixed = 0;
  for (const { layer, instructions, keepInherited, locks } of chain) {
    if (instructions === null) continue;
    if (!keepInherited) for (const link of links.slice(fixed)) link.used = false;
    const locked = locks.includes("/instructions");
    links.push({ layer, value: instructions, used: true, locked });
    if (locked) fixed = links.length;
  }
  return links;
}
