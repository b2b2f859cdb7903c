import { requireAbility, sees } from "../../core/access.ts";
import { warning } from "../../core/errors.ts";
import { ID_SEPARATOR } from "../../core/ids.ts";
import { eraseRows } from "../../log/erasing.ts";
import { defineKind, unchanged } from "../../log/kind.ts";
import { inProject } from "../scopes/references.ts";
import { trials } from "./table.ts";

/** Each running trial has a slot. The same few ids come again, so reading the past takes no longer as trials add up. */
export function trialId(projectId: string | null, slot: number): string {
  return ["TRIAL", projectId ?? "", slot].join(ID_SEPARATOR);
}

export const trialKind = defineKind({
  name: "TRIAL",
  description:
    "A trial under way, in one project or in all. It shows a token that is limited to projects only the proposal's number.",
  table: trials,
  upgrade: unchanged,
  scope: { projectId: "projectId" },
  references: [inProject("a trial")],
  access: { read: sees, write: (viewer) => requireAbility(viewer, "edit") },
  rules: [],
  config: {
    cacheParts: { global: { prefix: "TRIAL//" }, project: { prefix: "TRIAL/{project}/" } },
    // An impact is what a write does to the live configurations.
    reach: () => [],
  },
  listedByDefault: true,
  publicFields: ({ proposal, percent, isExcluded }, { viewer }) =>
    viewer.projects ? { proposal } : { proposal, percent: isExcluded ? null : percent, excluded: isExcluded },
  label: ({ proposal, projectId }, project) =>
    `the trial of proposal ${proposal}${projectId === null ? "" : ` in ${project}`}`,
  revert: () => ({
    reason: "started, changed or stopped a trial. Change or stop the trial itself instead.",
    warnings: (revision) => [
      warning("TRIALS_STAY_ENDED", `A trial that commit ${revision} ended doesn't start again.`),
    ],
  }),
  proposing: null,
  document: null,
  erase: eraseRows(trials),
  nodeType: null,
});
