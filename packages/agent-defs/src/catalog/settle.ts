import { setTimeout as sleep } from "node:timers/promises";
import { locationId, type Reading, type Scan, type Scanner } from "./scanner.ts";

/** Uneven, so that the scans don't fall in step with a program that saves at a steady pace. */
const pausesMs = [50, 100];

/**
 * While an editor saves, a file is briefly empty or gone. So an agent is believed broken or removed only
 * when further scans find its file just as the first did.
 */
export async function settledScan(scanner: Scanner, earlier: Reading[]): Promise<Scan> {
  const lastGood = byLocation(earlier.filter(({ definition }) => definition));
  let scan = await scanner.scan();
  const first = byLocation(scan.readings);
  let latest = first;
  let suspects = new Set([...lastGood.keys()].filter((id) => !first.get(id)?.definition));

  for (const pauseMs of pausesMs) {
    if (suspects.size === 0) break;
    for (const [id, reading] of latest) if (reading.definition) lastGood.set(id, reading);
    await sleep(pauseMs);
    scan = await scanner.scan();
    latest = byLocation(scan.readings);
    suspects = new Set([...suspects].filter((id) => latest.get(id)?.stamp === first.get(id)?.stamp));
  }

  for (const [id, reading] of lastGood) {
    // Still being written. That write leads to another load, which has the last word.
    if (!latest.get(id)?.definition && !suspects.has(id)) latest.set(id, reading);
  }
  return { ...scan, readings: [...latest.values()] };
}

function byLocation(readings: Reading[]): Map<string, Reading> {
  return new Map(readings.map((reading) => [locationId(reading), reading]));
}
