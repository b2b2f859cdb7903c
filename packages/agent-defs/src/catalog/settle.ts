import { setTimeout as sleep } from "node:timers/promises";
import { locationId, type Reading, type Scan, type Scanner } from "./scanner.ts";

const settleMs = 150;

/**
 * While an editor saves, a file is briefly empty or gone. So an agent is believed broken or removed only
 * when a second scan finds its file just as the first did.
 */
export async function settledScan(scanner: Scanner, earlier: Reading[]): Promise<Scan> {
  const agents = earlier.filter(({ definition }) => definition);
  const first = await scanner.scan();
  const atFirst = byLocation(first.readings);
  if (agents.every((agent) => atFirst.get(locationId(agent))?.definition)) return first;

  await sleep(settleMs);
  const second = await scanner.scan();
  const atSecond = byLocation(second.readings);
  for (const agent of agents) {
    const id = locationId(agent);
    const [before, now] = [atFirst.get(id), atSecond.get(id)];
    if (now?.definition || now?.stamp === before?.stamp) continue;
    // Still being written. That write leads to another load, which has the last word.
    atSecond.set(id, before?.definition ? before : agent);
  }
  return { ...second, readings: [...atSecond.values()] };
}

function byLocation(readings: Reading[]): Map<string, Reading> {
  return new Map(readings.map((reading) => [locationId(reading), reading]));
}
