import { print, printStyled } from "../../output/print.ts";
import { printTable } from "../../output/table.ts";
import type { AgentToDeploy, AgentVersion } from "./agents.ts";

/** What still differs between the two servers once the proposal is released. All but the agents are places. */
export interface Remainder {
  agentsToDeploy: AgentToDeploy[];
  leftOut: string[];
  missingSecrets: string[];
  onlyOnTarget: string[];
}

const ORIGINS = { PUSH: "pushed file", CATALOG: "catalog file", WORKER: "code", BUILT_IN: "built in" };

export function isLevel(remainder: Remainder): boolean {
  return Object.values(remainder).every((items: unknown[]) => items.length === 0);
}

export function printRemainder({ agentsToDeploy, leftOut, missingSecrets, onlyOnTarget }: Remainder): void {
  if (agentsToDeploy.length > 0) {
    printStyled("yellow", "These agents differ, and arrive by a deploy:");
    const rows = agentsToDeploy.map(({ key, source, target }) => ({
      cells: [`  ${key}`, versionText(source), versionText(target)],
    }));
    printTable(["  AGENT", "SOURCE", "TARGET"], rows);
    print();
  }
  printPlaces("Left out, as the target lacks their agent. Deploy it, and promote again:", leftOut);
  printPlaces("The target lacks these secrets. Enter them there:", missingSecrets);
  printPlaces("Only the target has these, and they stay:", onlyOnTarget);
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
