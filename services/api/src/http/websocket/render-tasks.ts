import { createHash } from "node:crypto";
import type { GraphQLFormattedError } from "graphql";
import { withRevision } from "../../configs/served.ts";
import { contextFor, type Asker } from "../../graphql/context.ts";
import { readAsOf } from "../../modules/history/read-as-of.ts";
import type { Round } from "../../modules/live-board/watch-board.ts";
import { executeEvent, formatResult } from "../answer.ts";
import { ANY_REVISION, putRevision } from "../any-revision.ts";
import type { Endpoint } from "../endpoint.ts";
import { InvalidOperation, type Operation } from "../operations.ts";

// A query may select any field twice and under any name, so a result's fields are told apart by their values: an
// event's `tasks` is its only list, `complete` is true and `first` false, and a task's key is executed as a stand-in.

type Selected = Record<string, unknown>;

/** What a subscription selects of tasks that are alike. */
export interface RenderedTask {
  /** By each name under which `tasks` is selected: the item's JSON, cut wherever the task's key goes. */
  items: Map<string, string[]>;
  errors: GraphQLFormattedError[];
  /** Of all that but the key and the revision. Undefined for tasks that have gone, as for one that was never sent. */
  digest: string | undefined;
  bytes: number;
}

/** The result of an execution, as the pattern for events with other tasks. */
export interface Frame {
  root: string;
  fields: Selected;
}

export interface KeyedTask {
  key: string;
  rendered: RenderedTask;
}

/** No text in Reins holds this character. */
const ANY_KEY = "\0";
/** The length of the path to a task's `config`. */
const CONFIG_DEPTH = 4;

/** Executes a subscription to `effectiveConfigs` for a round, or a part of one. */
export async function renderTasks(
  { services, log }: Endpoint,
  asker: Asker,
  operation: Operation,
  round: Round,
): Promise<{ frame: Frame; tasks: RenderedTask[] }> {
  const context = contextFor(services, asker);
  readAsOf(context, round.revision, round.projectId);
  const { loadLayers } = context;
  context.loadLayers = async (...args) => withRevision(await loadLayers(...args), ANY_REVISION);
  const event = { ...round, tasks: round.tasks.map(({ request }) => ({ keys: [ANY_KEY], request })) };
  const executed = await executeEvent(operation, context, event);
  // A config that can't be had would be null, and so read as a task that has gone.
  const fatal = executed.errors?.find(({ path = [] }) => path.length <= CONFIG_DEPTH);
  if (fatal) throw new InvalidOperation([fatal]);

  const { data, errors = [] } = formatResult(executed, log);
  const [[root, fields]] = Object.entries(data ?? {}) as [[string, Selected]];
  const lists = Object.entries(fields).filter((it): it is [string, Selected[]] => Array.isArray(it[1]));
  const tasks = round.tasks.map(({ request }, index): RenderedTask => {
    const digest = request ? createHash("sha256") : undefined;
    const items = new Map<string, string[]>();
    let bytes = 0;
    for (const [name, { [index]: item = {} }] of lists) {
      const text = JSON.stringify(item);
      digest?.update(text);
      bytes += text.length;
      items.set(
        name,
        (putRevision(item, round.revision) ? JSON.stringify(item) : text).split(JSON.stringify(ANY_KEY)),
      );
    }
    const own = errors.filter(({ path }) => path?.[2] === index);
    return { items, errors: own, digest: digest?.digest("base64"), bytes };
  });
  const emptied = Object.fromEntries(lists.map(([name]) => [name, []]));
  return { frame: { root, fields: { ...fields, ...emptied } }, tasks };
}

/** The bytes of one event. */
export function serialiseEvent(
  { root, fields }: Frame,
  tasks: KeyedTask[],
  flags: { first: boolean; complete: boolean },
): Buffer {
  const event = Object.entries(fields).map(([name, value]) => {
    if (!Array.isArray(value))
      return `"${name}":${JSON.stringify(typeof value === "boolean" ? flags[value ? "complete" : "first"] : value)}`;
    const items = tasks.map(({ key, rendered }) => rendered.items.get(name)?.join(JSON.stringify(key)));
    return `"${name}":[${items.join()}]`;
  });
  const errors = tasks.flatMap(({ rendered }, index) =>
    rendered.errors.map((error) => ({ ...error, path: error.path?.with(2, index) })),
  );
  const start = errors.length > 0 ? `"errors":${JSON.stringify(errors)},` : "";
  return Buffer.from(`{${start}"data":{"${root}":{${event.join()}}}}`);
}
