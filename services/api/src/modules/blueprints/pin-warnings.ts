import type { Problem } from "@reins/agent-defs/internal";
import type { Definition } from "../../core/definition.ts";
import { quote, warning } from "../../core/errors.ts";
import type { ChangeSet } from "../../log/change-set.ts";

/** Says so when pins keep a version that is pushed from some or all of those who use the agent. */
export async function heldBackByPins(changes: ChangeSet, { key, version }: Definition): Promise<Problem[]> {
  const holding = (await changes.findAll("PROFILE", { blueprintKey: key })).filter(
    ({ blueprintVersion }) => blueprintVersion !== null && blueprintVersion !== version,
  );
  if (holding.length === 0) return [];
  const projects = new Set(holding.flatMap(({ projectId }) => projectId ?? [])).size;
  const places = [
    ...(holding.some(({ projectId }) => projectId === null) ? ["globally"] : []),
    ...(projects > 0 ? [`in ${projects} ${projects === 1 ? "project" : "projects"}`] : []),
  ];
  const message = `${quote(key)} is pinned to another version ${places.join(" and ")}, so this one doesn't run where those profiles apply. Release it with reins unpin.`;
  return [warning("PINNED", message)];
}

/** Says so when a pin is set on a code agent. */
export async function pinWithoutEffect(changes: ChangeSet, key: string): Promise<Problem[]> {
  if ((await changes.find("BLUEPRINT", key))?.origin !== "WORKER") return [];
  const message = `${quote(key)} is a code agent. Its workers name their own version, so this pin doesn't hold them.`;
  return [warning("PIN_IGNORED", message, "/blueprintVersion")];
}
