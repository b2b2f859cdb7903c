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
import type { Pace } from "../core/budget/pace.ts";
import { ReinsError } from "../core/errors.ts";
import { ID_SEPARATOR } from "../core/ids.ts";
import { contextFor, type Asker, type Context, type Services } from "../graphql/context.ts";
import { AnswerTemplate } from "./answer-template.ts";
import { executeOperation, formatResult } from "./answer.ts";
import { ANY_REVISION } from "./any-revision.ts";
import { configReadOf, withVariables, type ConfigRead } from "./config-read.ts";
import type { Operation } from "./operations.ts";
import { holdsForOtherLists, plainListOf, withMarkedDirectory, type PlainList } from "./plain-lists.ts";

const CACHE_BYTES = 32 * 1024 * 1024;
const LARGEST_ENTRY_BYTES = 4 * 1024 * 1024;
const BYTES_PER_ENTRY = 600;
/** A string takes up to two bytes for a character, and a template keeps its last answer too. */
const BYTES_PER_CHARACTER = 3;
/** A slot is full after three executions at most: one with real values, and one with markers for each arm. */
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
  /** Null where an earlier execution's answer has served. */
  result: ExecutionResult | null;
}

type Execute = (operation: Operation, context: Context) => Promise<ExecutionResult>;

interface Loaded {
  request: ConfigRequest;
  layers: CurrentLayers;
}

/** Where a read's answer is kept. */
interface Slot {
  key: string;
  /** Its start, which is the same for every task. */
  readKey: string;
  /** For a task without an override, which gets its list's answer: the part that says so. */
  task: Source | null;
  /** Whether other tasks, subjects or values can lead here. */
  isShared: boolean;
  /** The parts that lead here. */
  foundBy: Source[];
}

/** A read remembers its slot, since a subscription asks again with each change. It is for one viewer's rights. */
type Read = ConfigRead & { slot?: Slot };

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
  /**
   * The executions under way, by their slot. Each tells whether it has worked. They are kept apart by pace, so that
   * no one waits for another tenant's turn.
   */
  readonly #executing = new WeakMap<Pace, Map<string, Promise<boolean>>>();

  constructor(
    private readonly services: Services,
    private readonly layers: LayerCache,
    private readonly log: Logger,
  ) {
    services.store.feed.onErasure(() => this.#kept.clear());
  }

  /** The answer, if memory has all that it takes. */
  find(viewer: Viewer, read: ConfigRead | null): ConfigAnswer | undefined {
    return read ? this.#find(this.#slotOf(viewer, read), read) : undefined;
  }

  async answer(
    asker: Asker,
    operation: Operation,
    execute: Execute = executeOperation,
    known: ConfigRead | null = null,
  ): Promise<ConfigAnswer> {
    const read = known ?? configReadOf(operation);
    if (!read) return this.#answerOf(operation, ...(await this.#execute(asker, operation, execute)));

    const { viewer } = asker;
    let slot = this.#slotOf(viewer, read);
    if (!slot && (await this.layers.loadTask(read, asker))) slot = this.#slotOf(viewer, read);
    const make = (): Promise<ConfigAnswer> => this.#make(asker, operation, read, execute);
    const isPushed = operation.definition.operation === OperationTypeNode.SUBSCRIPTION;
    for (let waits = 0; ; waits++) {
      const found = this.#find(slot, read);
      if (found) return found;
      if (!slot?.isShared || this.#wasTried(slot, read) || waits === MOST_WAITS) return make();
      const executing = this.#executingAt(asker.account.pace);
      const list = isPushed ? this.#plainListOf(slot, read) : undefined;
      const isListUntried = list && !this.#validAt(list.key);
      const { key } = isListUntried ? list : slot;
      const ahead = executing.get(key);
      if (!ahead) {
        const first = isListUntried && this.#makeForPlainLists(asker, operation, read, list, execute);
        return lead(executing, key, first ? first.then(() => this.find(viewer, read) ?? make()) : make());
      }
      // Reads that fail would otherwise take turns at failing.
      if (!(await ahead)) return make();
      // The log may have been applied meanwhile, up to this token's end.
      await asker.checkToken?.(this.services.store.db, true);
      slot = this.#slotOf(viewer, read);
    }
  }

  #executingAt(pace: Pace): Map<string, Promise<boolean>> {
    let executing = this.#executing.get(pace);
    if (!executing) this.#executing.set(pace, (executing = new Map<string, Promise<boolean>>()));
    return executing;
  }

  /** Whether the read's arm has its template, or is known to have none. */
  #wasTried(slot: Slot | undefined, read: ConfigRead): boolean {
    const shared = this.#valid(slot);
    return shared?.templates.has(armIn(shared, read)) ?? false;
  }

  /** Undefined while the task isn't in memory. */
  #slotOf(viewer: Viewer, read: Read): Slot | undefined {
    if (!this.services.store.feed.isCaughtUp) return undefined;
    if (read.slot && areKept(read.slot.foundBy)) return read.slot;
    const readKey = rightsOf(viewer) + read.key;
    const isShared = read.subject !== null || read.values.length > 0;
    if (read.task === null) return (read.slot = { key: readKey, readKey, isShared, task: null, foundBy: [] });
    const foundBy = this.layers.findTask(read);
    const task = foundBy?.[1];
    if (!foundBy || !task?.part) return undefined;
    const list = task.part.TASK?.[0]?.listKey ?? ID_SEPARATOR;
    return (read.slot = task.part.OVERRIDE
      ? { key: `${readKey}\ntask ${read.task}`, readKey, isShared, task: null, foundBy }
      : { key: `${readKey}\nlist ${list}`, readKey, isShared: true, task, foundBy });
  }

  #valid(slot: Slot | undefined): Shared | undefined {
    return slot?.isShared ? this.#validAt(slot.key) : undefined;
  }

  #validAt(key: string): Shared | undefined {
    const shared = this.#kept.get(key);
    return shared && areKept(shared.sources) ? shared : undefined;
  }

  #plainListOf({ readKey, task }: Slot, { values }: ConfigRead): PlainList | undefined {
    return task && values.length === 0 ? plainListOf(readKey, this.layers.findListOf(task)) : undefined;
  }

  /** Fills the slot from the template for all plain lists, where there is one. */
  #fromPlainLists(slot: Slot, read: ConfigRead): Shared | undefined {
    const list = this.#plainListOf(slot, read);
    const forAll = list && this.#validAt(list.key);
    const template = forAll?.templates.get(null);
    if (!list || !forAll || !template?.fits([list.workingDir])) return undefined;
    const templates = new Map([[null, template.withValues([list.workingDir])]]);
    const shared = { ...forAll, sources: [...forAll.sources, list.source], templates };
    this.#kept.set(slot.key, shared);
    return shared;
  }

  async #makeForPlainLists(
    asker: Asker,
    operation: Operation,
    read: Read,
    list: PlainList,
    execute: Execute,
  ): Promise<void> {
    const task = read.slot?.task;
    const [result, all] = await this.#execute(asker, operation, execute, withMarkedDirectory);
    const [loaded] = all;
    // With the task's part still kept, it is in that list yet, and the list is as plain as it was.
    if (!loaded || !task || !areKept([task, list.source, ...loaded.layers.sources])) return;
    const hashed = !result.errors && holdsForOtherLists(loaded.request, loaded.layers) && hashedTexts(all);
    const template = hashed ? AnswerTemplate.of(formatResult(result, this.log), 1, hashed) : null;
    this.#kept.set(list.key, {
      sources: loaded.layers.sources.filter((source) => source !== task && source !== list.source),
      scope: scopeOf(loaded),
      trial: undefined,
      templates: new Map([[null, template]]),
    });
  }

  #find(slot: Slot | undefined, read: ConfigRead): ConfigAnswer | undefined {
    const shared = this.#valid(slot) ?? (slot && this.#fromPlainLists(slot, read));
    const template = shared?.templates.get(armIn(shared, read));
    if (!shared || !template?.fits(read.values)) return undefined;
    return {
      template,
      values: read.values,
      revision: this.services.store.feed.applied,
      sources: slot?.task ? [...shared.sources, slot.task] : shared.sources,
      scope: shared.scope,
      hasSubject: read.subject !== null,
      result: null,
    };
  }

  /** Markers are tried only once real values have worked, so a read that fails or comes once is executed once. */
  async #make(asker: Asker, operation: Operation, read: ConfigRead, execute: Execute): Promise<ConfigAnswer> {
    const { viewer } = asker;
    const hasValues = read.values.length > 0;
    const slot = hasValues ? this.#slotOf(viewer, read) : undefined;
    if (this.#valid(slot) && !this.#wasTried(slot, read)) {
      await this.#makeWithMarkers(asker, operation, read);
      const found = this.#find(this.#slotOf(viewer, read), read);
      if (found) return found;
    }
    const [result, loaded] = await this.#execute(asker, operation, execute);
    const answer = this.#answerOf(operation, result, loaded);
    if (!result.errors) this.#keep(viewer, read, loaded, hasValues ? "untried" : answer.template);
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
    const hashed = result.data && !result.errors ? hashedTexts(loaded) : null;
    const template = hashed && AnswerTemplate.of(formatResult(result, this.log), read.names.length, hashed);
    this.#keep(asker.viewer, read, loaded, template?.fits(read.names.map(() => "")) ? template : null);
  }

  #keep(
    viewer: Viewer,
    read: ConfigRead,
    [loaded]: Loaded[],
    template: AnswerTemplate | null | "untried",
  ): void {
    // With all of its parts still kept, the task is where the execution found it.
    const slot = loaded && areKept(loaded.layers.sources) ? this.#slotOf(viewer, read) : undefined;
    if (!loaded || !slot?.isShared) return;
    const { sources, trial } = loaded.layers;
    const shared: Shared = {
      sources: sources.filter((source) => source !== slot.task),
      scope: scopeOf(loaded),
      trial: trial && { proposal: trial.proposal, percent: trial.percent },
      templates: new Map(this.#valid(slot)?.templates),
    };
    if (template !== "untried") shared.templates.set(armIn(shared, read), template);
    this.#kept.set(slot.key, shared);
  }

  async #execute(
    asker: Asker,
    operation: Operation,
    execute: Execute,
    mark = (layers: CurrentLayers) => layers,
  ): Promise<[ExecutionResult, Loaded[]]> {
    const loaded: Loaded[] = [];
    const context = contextFor(this.services, asker);
    context.loadLayers = async (request, ...rest) => {
      const layers = mark(await this.layers.load(request, ...rest));
      loaded.push({ request, layers });
      return readsOneConfig(operation) ? withRevision(layers, ANY_REVISION) : layers;
    };
    return [await execute(operation, context), loaded];
  }

  #answerOf(operation: Operation, result: ExecutionResult, loaded: Loaded[]): ConfigAnswer {
    const [first] = loaded;
    return {
      template: AnswerTemplate.of(formatResult(result, this.log)),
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

/** Lets reads that are alike wait for this execution. */
function lead(
  executing: Map<string, Promise<boolean>>,
  key: string,
  answer: Promise<ConfigAnswer>,
): Promise<ConfigAnswer> {
  const hasWorked = answer.then(
    ({ result }) => !result?.errors,
    () => false,
  );
  executing.set(
    key,
    hasWorked.finally(() => executing.delete(key)),
  );
  return answer;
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

/** Of the configs of both arms, as an answer can show both. Null where markers take either past a limit. */
function hashedTexts(loaded: Loaded[]): string[] | null {
  try {
    return loaded.flatMap(({ request, layers }) =>
      [layers, ...(layers.trial ? [layers.trial.layers] : [])].map((arm) => {
        const config = resolveServed(arm, request);
        return hashedText({ ...config, blueprintKey: config.agent?.blueprintKey ?? null });
      }),
    );
  } catch (error) {
    if (error instanceof ReinsError) return null;
    throw error;
  }
}
