// A site of the ordinary size or a multiple of it, by default with a long past. Its tasks and its edits are
// written straight into the tables and the log, as a million commits through the API would take an hour.
import type { Reins } from "@reins/testkit";

export const PROJECTS = 100;
export const LISTS = 1000;
export const TASKS = 100_000;
/** Every tenth task has an override, and no two of them are alike. Every twentieth has its own model. */
export const OVERRIDDEN = TASKS / 10;
const AGENTS = 500;

export const projectOf = (task: number): string => `p${Math.floor(task / (TASKS / PROJECTS))}`;
const instructionsAt = (task: string, round: string): string => `'Task ' || ${task} || ', edit ' || ${round}`;

export interface Site {
  /** How often each task's override was written. */
  rounds: number;
  /** The revision that wrote a task's override in a round, counted from 0. */
  revisionOf(task: number, round: number): number;
}

export async function buildLargeSite(
  reins: Reins,
  { scale = 1, loggedChanges = 1_000_000 } = {},
): Promise<Site> {
  await writeLayers(reins, scale);
  const { revision: start } = await reins.query<{ revision: number }>("{ revision }");
  const rounds = Math.max(1, Math.ceil((loggedChanges - start - TASKS * scale) / (OVERRIDDEN * scale)));
  const firstEdit = start + TASKS * scale + 1;
  await reins.kill();
  await reins.sql(tasksAndEdits(start, firstEdit, rounds, scale));
  await reins.sql("vacuum analyze");
  await reins.restart();
  return { rounds, revisionOf: (task, round) => firstEdit + round * OVERRIDDEN * scale + task / 10 };
}

/** Sends a mutation as an administrator, and throws if it is refused. */
export async function write(reins: Reins, name: string, input: object): Promise<void> {
  const type = `${name.charAt(0).toUpperCase()}${name.slice(1)}Input`;
  const mutation = `mutation ($input: ${type}!) { done: ${name}(input: $input) { errors { message } } }`;
  const { done } = await reins.query<{ done: { errors: object[] } }>(mutation, { input });
  if (done.errors.length > 0) throw new Error(JSON.stringify(done.errors));
}

async function writeLayers(reins: Reins, scale: number): Promise<void> {
  const properties = {
    depth: { type: "integer", minimum: 0, default: 1 },
    temperature: { type: "number", minimum: 0, maximum: 1, default: 0.7 },
    judge: { type: "string", default: "haiku", "x-ui": { widget: "model" } },
    tags: { type: "array", items: { type: "string" }, default: [] },
    cache: { type: "object", default: {}, properties: { size: { type: "integer", default: 64 } } },
  };
  await forEachIndex(AGENTS * scale, async (index) => {
    const key = `agent-${index}`;
    const prompt = `You are agent ${index}, on {ticket}. ${"Work in small steps, and check each one. ".repeat(100)}`;
    await write(reins, "registerBlueprint", {
      key,
      name: key,
      path: `${key}.md`,
      prompt,
      settingsSchema: { type: "object", properties },
    });
    await write(reins, "saveProfile", {
      blueprint: key,
      instructions: "Be careful.",
      values: { set: { depth: 2 } },
    });
  });
  await write(reins, "setGlobalOverride", { model: "sonnet", instructions: "Be brief." });
  await forEachIndex(PROJECTS * scale, async (index) => {
    const [project, blueprint] = [`p${index}`, `agent-${index % AGENTS}`];
    await write(reins, "saveProject", { key: project });
    await write(reins, "setProjectOverride", { project, agent: { blueprint } });
    await write(reins, "saveProfile", {
      project,
      blueprint,
      instructions: `Mind ${project}.`,
      keepInherited: true,
    });
    for (let list = 0; list < LISTS / PROJECTS; list++) {
      await write(reins, "saveList", { project, key: `l${list}`, workingDir: `/srv/${project}/l${list}` });
    }
  });
}

/** A few at a time, so that the server never waits for the next. */
async function forEachIndex(count: number, work: (index: number) => Promise<void>): Promise<void> {
  let next = 0;
  async function worker(): Promise<void> {
    while (next < count) await work(next++);
  }
  await Promise.all([worker(), worker(), worker(), worker()]);
}

function tasksAndEdits(start: number, firstEdit: number, rounds: number, scale: number): string {
  const last = firstEdit + rounds * OVERRIDDEN * scale - 1;
  const editAt = (round: string): string => `${firstEdit} + (${round}) * ${OVERRIDDEN * scale} + n / 10`;
  const overrideAt = (round: string): string =>
    `record || jsonb_build_object('revision', ${editAt(round)}, 'instructions', ${instructionsAt("n", round)})`;
  const logColumns =
    "revision, position, kind, record_id, project_id, project_key, list_key, task_key, before, after";
  return `
    set search_path = reins;
    create temp table made as
      select n, p.id as project_id, p.key as project_key, p.id || chr(31) || 't' || n as id, 't' || n as key,
        'l' || (n / ${TASKS / LISTS} % ${LISTS / PROJECTS}) as list_key, 'agent-' || (n / ${TASKS / PROJECTS} % ${AGENTS}) as agent
      from generate_series(0, ${TASKS * scale - 1}) n join projects p on p.key = 'p' || (n / ${TASKS / PROJECTS});
    insert into tasks (id, revision, project_id, key, list_key)
      select id, ${start} + 1 + n, project_id, key, list_key from made;
    insert into changes (${logColumns})
      select ${start} + 1 + n, 0, 'TASK', id, project_id, project_key, list_key, key, null, jsonb_build_object(
        'id', id, 'revision', ${start} + 1 + n, 'projectId', project_id, 'key', key, 'listKey', list_key, 'title', null)
      from made;

    create temp table overridden as
      select *, jsonb_build_object(
        'id', 'TASK' || chr(31) || id, 'scope', 'TASK', 'projectId', project_id, 'listKey', null, 'taskKey', key,
        'agentBlueprint', null, 'agentProfile', null, 'keepInherited', true, 'locks', '[]'::jsonb,
        'model', case when n % 20 = 0 then 'haiku' end,
        'values', case when n % 50 = 0 then jsonb_build_object(agent, jsonb_build_object('depth', n)) else '{}' end
      ) as record from made where n % 10 = 0;
    insert into overrides (id, revision, scope, project_id, task_key, model, instructions, keep_inherited, locks, "values")
      select record ->> 'id', ${editAt(`${rounds - 1}`)}, 'TASK', project_id, key, record ->> 'model',
        ${instructionsAt("n", `${rounds - 1}`)}, true, '{}', record -> 'values'
      from overridden;
    insert into changes (${logColumns})
      select ${editAt("round")}, 0, 'OVERRIDE', record ->> 'id', project_id, project_key, list_key, key,
        case when round > 0 then ${overrideAt("round - 1")} end, ${overrideAt("round")}
      from generate_series(0, ${rounds - 1}) round, overridden order by round, n;

    insert into commits (revision, at, actor, change_count)
      select revision, now(), 'admin', 1 from generate_series(${start + 1}, ${last}) revision;
    update revision_counter set revision = ${last};`;
}
