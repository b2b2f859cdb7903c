import { loaderAt } from "../../configs/at-revision.ts";
import { armFor } from "../../configs/served.ts";
import { groupBy } from "../../core/group-by.ts";
import { idInProject, overrideId } from "../../core/ids.ts";
import type { Context } from "../../graphql/context.ts";
import { recordAt } from "../../log/read.ts";
import type { BoardTask } from "./board.ts";

/** Tasks that have one configuration, so that it is worked out once for all of them. */
export interface AlikeTasks {
  keys: string[];
  /** The request that gives it. Null for tasks that have gone. */
  request: { project: string; task: string } | null;
}

/** A task with an override stands alone. The others of a list are alike, unless a trial puts them in two arms. */
export async function groupAlike(
  context: Context,
  { project, projectId, revision }: { project: string; projectId: string; revision: number },
  tasks: BoardTask[],
): Promise<AlikeTasks[]> {
  const loadLayers = loaderAt(context, revision);

  async function lookUpOverride(task: BoardTask): Promise<void> {
    const id = overrideId("TASK", idInProject(projectId, task.key));
    task.hasOverride = (await recordAt(context.store.records, "OVERRIDE", id, revision)) !== null;
  }

  async function byArm(ofList: BoardTask[]): Promise<string[][]> {
    const keys = ofList.map(({ key }) => key);
    if (keys.length === 1) return [keys];
    const layers = await loadLayers({ project, task: keys[0] }, context, "TRIAL");
    return [...groupBy(keys, (task) => armFor(layers, { project, task })).values()];
  }

  await Promise.all(tasks.filter(({ hasOverride }) => hasOverride === null).map(lookUpOverride));
  const byList = groupBy(
    tasks.filter(({ hasOverride }) => !hasOverride),
    ({ listKey }) => listKey,
  );
  const groups = [
    ...(await Promise.all([...byList.values()].map(byArm))).flat(),
    ...tasks.flatMap(({ key, hasOverride }) => (hasOverride ? [[key]] : [])),
  ];
  return groups.map((keys) => ({ keys, request: { project, task: keys[0] ?? "" } }));
}
