import { print, printStyled } from "../../output/print.ts";
import { printTable } from "../../output/table.ts";
import type { AgentToDeploy, AgentVersion } from "./agents.ts";
import type { WorkingDir } from "./document.ts";

/** What still differs between the two servers once the proposal is released. Each string is a place. */
export interface Remainder {
  agentsToDeploy: AgentToDeploy[];
  leftOut: string[];
  missingSecrets: string[];
  onlyOnTarget: string[];
  workingDirs: WorkingDir[];
}

const ORIGINS = { PUSH: "pushed file", CATALOG: "catalog file", WORKER: "code", BUILT_IN: "built in" };

export function isLevel(remainder: Remainder): boolean {
  return Object.values(remainder).every((items: unknown[]) => items.length === 0);
}

export function printRemainder(remainder: Remainder): void {
  const { agentsToDeploy, leftOut, missingSecrets, onlyOnTarget, workingDirs } = remainder;
  printSides(
    "These agents differ, and arrive by a deploy:",
    "AGENT",
    agentsToDeploy.map(({ key, source, target }) => [key, versionText(source), versionText(target)]),
  );
  printPlaces("Left out, as the target lacks their agent. Deploy it, and promote again:", leftOut);
  printPlaces("The target lacks these secrets. Enter them there:", missingSecrets);
  printPlaces("Only the target has these, and they stay:", onlyOnTarget);
  printSides(
    "These lists differ in workingDir, which is each server's own. Set it on the target if need be:",
    "LIST",
    workingDirs.map(({ place, source, target }) => [place, source ?? "none", target ?? "none"]),
  );
}

function printSides(heading: string, subject: string, rows: [string, string, string][]): void {
  if (rows.length === 0) return;
  printStyled("yellow", heading);
  printTable(
    [`  ${subject}`, "SOURCE", "TARGET"],
    rows.map(([name, ...sides]) => ({ cells: [`  ${name}`, ...sides] })),
  );
  print();
}

function printPlaces(heading: string, places: string[]): void {
  if (places.length === 0) return;
  printStyled("yellow", heading);
  for (const place of places) print(`  ${place}`);
  print();
}

/** Each server numbers the versions in its own way, so only their hashes compare. */
function versionText(agent: AgentVersion | null): string {
  return agent ? `${ORIGINS[agent.origin]} ${agent.version.slice(0, 8)}` : "none";
}
