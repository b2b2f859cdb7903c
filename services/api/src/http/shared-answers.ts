import { armOf, unitOf, type TrialArm } from "@reins/prompt/arm";
import { hashedText } from "@reins/prompt/hash";
import { markerOf } from "@reins/prompt/pieces";
import { OperationTypeNode, type ExecutionResult } from "graphql";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { areKept, type CurrentLayers, type LayerCache, type Source } from "../configs/layer-cache.ts";
import { resolveServed, withRevision, type ConfigRequest } from "../configs/served.ts";
import { rightsOf, type Viewer } from "../core/access.ts";
import { OverBudget } from "../core/budget/account.ts";
import { ID_SEPARATOR } from "../core/ids.ts";
import { contextFor, type Asker, type Context, type Services } from "../graphql/context.ts";
import { AnswerTemplate } from "./answer-template.ts";
import { executeOperation, formatResult } from "./answer.ts";
import { ANY_REVISION } from "./any-revision.ts";
import { configReadOf, withVariables, type ConfigRead } from "./config-read.ts";
import type { Operation } from "./operations.ts";

const CACHE_BYTES = 32 * 1024 * 1024;
const LARGEST_ENTRY_BYTES = 4 * 1024 * 1024;
const BYTES_PER_ENTRY = 600;
/** A template's text may take two, and its last answer is kept beside it. */
const BYTES_PER_CHARACTER = 3;
/** For others' executions: one with real values, and one with markers for each arm. More would mean that they fail. */
const MOST_WAITS = 3;

/** The answer to an operation that reads only `effectiveConfig`. */
export interface ConfigAnswer {
  template: AnswerTemplate;
  /** What fills the template. */
  values: string[];
  revision: number;
  /** The parts that it was made from. */
  sources: Source[];
  /** Of the first config. Null where none could be loaded. */
  scope: Pick<ConfigRequest, "project" | "list" | "projectId"> | null;
  hasSubject: boolean;
  /** Null where an earlier execution has served. */
  result: ExecutionResult | null;
}

type Execute = (operation: Operation, context: Context) => Promise<ExecutionResult>;

interface Loaded {
  request: ConfigRequest;
  layers: CurrentLayers;
}

/** Where a read's answer is kept. */
interface Place {
  key: string;
  /** The part of a task that has no override, which says only which list's answer it gets. */
  task: Source | null;
  /** Whether other tasks, subjects or values can lead here. */
  isShared: boolean;
  /** The parts that lead here. */
  foundBy: Source[];
}

/** A read remembers its place, since a subscription asks again with each change. It is for one viewer's rights. */
type Read = ConfigRead & { place?: Place };

interface Shared extends Pick<ConfigAnswer, "sources" | "scope"> {
  trial: Parameters<typeof armOf>[0] | undefined;
  /** Null where an execution with markers has failed. */
  templates: Map<TrialArm | null, AnswerTemplate | null>;
}

/**
 * Executes reads of `effectiveConfig`, once for all that are alike: those with the same operation and rights, which
 * differ only in their subject, in their variables' values, or in which task of a list they name, unless that has an
 * override. What is kept holds for as long as the layer cache holds all that it was made from.
 */
export class SharedAnswers {
  readonly #kept = new LRUCache<string, Shared>({
    maxSize: CACHE_BYTES,
    maxEntrySize: LARGEST_ENTRY_BYTES,
    sizeCalculation({ templates }, key) {
      let characters = key.length;
      for (const template of templates.values()) characters += template?.length ?? 0;
      return BYTES_PER_ENTRY + BYTES_PER_CHARACTER * characters;
    },
  });
  /** The executions under way, by their place. */
  readonly #executing = new Map<string, Promise<unknown>>();

  constructor(
    private readonly services: Services,
    private readonly layers: LayerCache,
    private readonly log: Logger,
  ) {
    services.store.feed.onErasure(() => this.#kept.clear());
  }

  /** The answer, if memory has all that it takes. */
  find(viewer: Viewer, read: ConfigRead | null): ConfigAnswer | undefined {
    return read ? this.#find(this.#placeOf(viewer, read), read) : undefined;
  }

  async answer(
    asker: Asker,
    operation: Operation,
    execute: Execute = executeOperation,
  ): Promise<ConfigAnswer> {
    const read = configReadOf(operation);
    if (!read) return this.#answerOf(operation, ...(await this.#execute(asker, operation, execute)));

    const { viewer } = asker;
    let place = this.#placeOf(viewer, read);
    if (!place && (await this.layers.loadTask(read, asker))) place = this.#placeOf(viewer, read);
    for (let waits = 0; ; waits++) {
      const found = this.#find(place, read);
      if (found) return found;
      const ahead = place && this.#executing.get(place.key);
      if (!ahead) break;
      if (waits === MOST_WAITS) return this.#make(asker, operation, read, execute);
      await ahead;
      place = this.#placeOf(viewer, read);
    }
    const making = this.#make(asker, operation, read, execute);
    if (!place?.isShared) return making;
    const { key } = place;
    const end = (): unknown => this.#executing.delete(key);
    this.#executing.set(key, making.then(end, end));
    return making;
  }

  /** Undefined while the task isn't in memory. */
  #placeOf(viewer: Viewer, read: Read): Place | undefined {
    if (!this.services.store.feed.isCaughtUp) return undefined;
    if (read.place && areKept(read.place.foundBy)) return read.place;
    const key = rightsOf(viewer) + read.key;
    const isShared = read.subject !== null || read.values.length > 0;
    if (read.task === null) return (read.place = { key, isShared, task: null, foundBy: [] });
    const foundBy = this.layers.findTask(read);
    const task = foundBy?.[1];
    if (!foundBy || !task?.part) return undefined;
    const list = task.part.TASK?.[0]?.listKey ?? ID_SEPARATOR;
    return (read.place = task.part.OVERRIDE
      ? { key: `${key}\ntask ${read.task}`, isShared, task: null, foundBy }
      : { key: `${key}\nlist ${list}`, isShared: true, task, foundBy });
  }

  #valid(place: Place | undefined): Shared | undefined {
    const shared = place?.isShared ? this.#kept.get(place.key) : undefined;
    return shared && areKept(shared.sources) ? shared : undefined;
  }

  #find(place: Place | undefined, read: ConfigRead): ConfigAnswer | undefined {
    const shared = this.#valid(place);
    const template = shared?.templates.get(armIn(shared, read));
    if (!shared || !template?.fits(read.values)) return undefined;
    return {
      template,
      values: read.values,
      revision: this.services.store.feed.applied,
      sources: place?.task ? [...shared.sources, place.task] : shared.sources,
      scope: shared.scope,
      hasSubject: read.subject !== null,
      result: null,
    };
  }

  /** Markers are tried only once real values have worked, so a read that fails or comes once is executed once. */
  async #make(asker: Asker, operation: Operation, read: ConfigRead, execute: Execute): Promise<ConfigAnswer> {
    const { viewer } = asker;
    const hasValues = read.values.length > 0;
    const shared = hasValues ? this.#valid(this.#placeOf(viewer, read)) : undefined;
    if (shared && !shared.templates.has(armIn(shared, read))) {
      await this.#makeWithMarkers(asker, operation, read);
      const found = this.#find(this.#placeOf(viewer, read), read);
      if (found) return found;
    }
    const [result, loaded] = await this.#execute(asker, operation, execute);
    const answer = this.#answerOf(operation, result, loaded);
    if (!result.errors) this.#keep(viewer, read, loaded, hasValues ? undefined : answer.template);
    return answer;
  }

  async #makeWithMarkers(asker: Asker, operation: Operation, read: ConfigRead): Promise<void> {
    const markers = Object.fromEntries(read.names.map((name, index) => [name, markerOf(index)]));
    // Markers are longer than most values, so they can pass a limit that the request is within.
    const [result, loaded] = await this.#execute(asker, withVariables(operation, markers), (...args) =>
      executeOperation(...args).catch((error: unknown) => {
        if (error instanceof OverBudget) return {};
        throw error;
      }),
    );
    const template =
      result.data && !result.errors
        ? new AnswerTemplate(formatResult(result, this.log), read.names.length, loaded.flatMap(hashedTexts))
        : null;
    this.#keep(asker.viewer, read, loaded, template?.fits(read.names.map(() => "")) ? template : null);
  }

  #keep(viewer: Viewer, read: ConfigRead, [loaded]: Loaded[], template?: AnswerTemplate | null): void {
    // With all of its parts still kept, the task is where the execution found it.
    const place = loaded && areKept(loaded.layers.sources) ? this.#placeOf(viewer, read) : undefined;
    if (!loaded || !place?.isShared) return;
    const { sources, trial } = loaded.layers;
    const shared: Shared = {
      sources: sources.filter((source) => source !== place.task),
      scope: scopeOf(loaded),
      trial: trial && { proposal: trial.proposal, percent: trial.percent },
      templates: new Map(this.#valid(place)?.templates),
    };
    if (template !== undefined) shared.templates.set(armIn(shared, read), template);
    this.#kept.set(place.key, shared);
  }

  async #execute(asker: Asker, operation: Operation, execute: Execute): Promise<[ExecutionResult, Loaded[]]> {
    const loaded: Loaded[] = [];
    const context = contextFor(this.services, asker);
    context.loadLayers = async (request, ...rest) => {
      const layers = await this.layers.load(request, ...rest);
      loaded.push({ request, layers });
      return readsOneConfig(operation) ? withRevision(layers, ANY_REVISION) : layers;
    };
    return [await execute(operation, context), loaded];
  }

  #answerOf(operation: Operation, result: ExecutionResult, loaded: Loaded[]): ConfigAnswer {
    const [first] = loaded;
    return {
      template: new AnswerTemplate(formatResult(result, this.log)),
      values: [],
      revision: first?.layers.revision ?? 0,
      sources: readsOneConfig(operation)
        ? (first?.layers.sources ?? [])
        : [...new Set(loaded.flatMap(({ layers }) => layers.sources))],
      scope: first ? scopeOf(first) : null,
      hasSubject: loaded.some(({ request }) => request.subject != null),
      result,
    };
  }
}

function readsOneConfig({ definition }: Operation): boolean {
  return (
    definition.selectionSet.selections.length === 1 || definition.operation === OperationTypeNode.SUBSCRIPTION
  );
}

function armIn({ trial }: Shared, read: ConfigRead): TrialArm | null {
  return trial ? armOf(trial, unitOf(read)) : null;
}

function scopeOf({ request: { project, list }, layers: { projectId } }: Loaded): ConfigAnswer["scope"] {
  return { project, list, projectId };
}

/** Of the configs of both arms, as an answer can show both. */
function hashedTexts({ request, layers }: Loaded): string[] {
  return [layers, ...(layers.trial ? [layers.trial.layers] : [])].map((arm) => {
    const config = resolveServed(arm, request);
    return hashedText({ ...config, blueprintKey: config.agent?.blueprintKey ?? null });
  });
}
