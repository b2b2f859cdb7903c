import { sees, type Viewer } from "../core/access.ts";
import { snippetKeysOf } from "../core/cascade/prompt.ts";
import { stackLayers } from "../core/cascade/stack.ts";
import type { AgentLayers, CascadeRequest, Layers, SnippetLayers } from "../core/cascade/types.ts";
import { blueprintAt, versionAddress, type Blueprint, type Definition } from "../core/definition.ts";
import { listNotFound, projectNotFound, ReinsError, versionNotFound } from "../core/errors.ts";
import type { ListRecord, OverrideRecord, ProjectRecord, TaskRecord, TrialRecord } from "../core/records.ts";
import type { RecordReader } from "../log/record-reader.ts";
import { Overlay, type PartOverlay } from "./overlay.ts";
import { EMPTY_PART, partKey, type FindPart, type Part, type PartAddress } from "./parts.ts";

/** The part of a request that decides which records it needs. */
export interface Scope {
  project?: string | null;
  /** In place of `project`, for the parts of a project whose key the source can't know. */
  projectId?: string | null;
  list?: string | null;
  task?: string | null;
  blueprint?: string | null;
  blueprintVersion?: string | null;
  /** The keys of the snippets to load. Only loadRequest() knows them, and any other is taken not to exist. */
  snippets?: string[];
}

export interface ScopedLayers extends Layers {
  task: TaskRecord | null;
  /** Those under way in the scope's project, oldest first. */
  trials: TrialRecord[];
  /** All that were loaded with it, by their keys. */
  parts: ReadonlyMap<string, Part>;
}

export type LayersFor = (scope: Scope, viewer?: Viewer) => ScopedLayers;

/** Where parts come from: the tables, the log at a revision, or the cache. */
export interface PartSource {
  /** Of the parts that `get` gives now. */
  revision(): number;
  /** A part that is at hand, by its `partKey`. */
  get(key: string): Part | undefined;
  /** Brings to hand the parts that `visitParts` finds for these scopes. */
  read(scopes: Scope[]): Promise<void>;
}

/** The source as a reader sees it, with the changes that the reader takes as stored. */
export function asReadBy({ kinds, beneath }: RecordReader, source: PartSource): PartSource {
  if (beneath.length === 0) return source;
  const overlay = new Overlay(kinds, beneath);
  return {
    ...source,
    get(key) {
      const stored = source.get(key);
      return stored && overlay.over(key, stored);
    },
  };
}

/** The one loader of layers. An overlay can lead to parts that the stored records don't, which takes another read. */
export async function loadLayers(
  source: PartSource,
  records: Pick<RecordReader, "definitions">,
  scopes: Scope[],
  overlay?: PartOverlay,
): Promise<LayersFor> {
  const further = new Map<string, Scope>();
  for (let hasRead = false; ; hasRead = true) {
    const parts = new Map<string, Part>();
    const incomplete = new Set<Scope>();
    for (const scope of scopes) {
      visitParts(scope, (address) => {
        const key = partKey(address);
        if (!parts.has(key)) {
          const stored = source.get(key);
          if (stored) parts.set(key, overlay?.over(key, stored) ?? stored);
          else incomplete.add(scope);
          if (!stored && hasRead) further.set(key, scopeReaching(address));
        }
        return parts.get(key) ?? EMPTY_PART;
      });
    }
    if (incomplete.size > 0) await source.read([...incomplete, ...further.values()]);
    else {
      const revision = source.revision();
      return layersIn(parts, await records.definitions(versionsIn(parts.values(), scopes)), revision);
    }
  }
}

/**
 * The layers of a request that will be resolved, with the snippets that its texts include. Each level of those
 * loads all of it again, so that it is of one revision.
 */
export async function loadRequest(
  source: PartSource,
  records: Pick<RecordReader, "definitions">,
  request: Scope & CascadeRequest,
  overlay?: PartOverlay,
): Promise<LayersFor> {
  const { project, list, task, blueprint, blueprintVersion } = request;
  const loaded = new Set<string>();
  for (;;) {
    const snippets = loaded.size > 0 ? [...loaded] : undefined;
    const scope = { project, list, task, blueprint, blueprintVersion, snippets };
    const layersFor = await loadLayers(source, records, [scope], overlay);
    const needed = orNull(() => {
      const layers = layersFor(request);
      return snippetKeysOf(layers, stackLayers(layers, request));
    });
    for (const key of needed ?? []) loaded.add(key);
    if (loaded.size === (snippets?.length ?? 0)) return layersFor;
  }
}

function scopeReaching({
  projectKey,
  projectId,
  listKey,
  taskKey,
  blueprintKey,
  snippetKey,
}: PartAddress): Scope {
  const snippets = snippetKey == null ? undefined : [snippetKey];
  return { project: projectKey, projectId, list: listKey, task: taskKey, blueprint: blueprintKey, snippets };
}

/** Calls `find` for each part that a scope needs. The statement in read-parts.ts goes the same way. */
export function visitParts(scope: Scope, find: FindPart): void {
  const { projectId, overrides } = walk(scope, find);
  const agents = scope.blueprint == null ? overrides.map((it) => it.agentBlueprint) : [scope.blueprint];
  for (const blueprintKey of new Set(agents))
    if (blueprintKey !== null) agentParts(projectId, blueprintKey, find);
  for (const key of scope.snippets ?? []) snippetIn(projectId, key, find);
}

interface Walked {
  global: Part;
  inProject: Part;
  project: ProjectRecord | null;
  projectId: string | null;
  listKey: string | null;
  list: ListRecord | null;
  task: TaskRecord | null;
  /** Furthest first. */
  overrides: OverrideRecord[];
}

function walk(scope: Scope, find: FindPart): Walked {
  const global = find({ level: "global" });
  const keyed = scope.project == null ? EMPTY_PART : find({ level: "projectKey", projectKey: scope.project });
  const project = keyed.PROJECT?.[0] ?? null;
  const projectId = scope.projectId ?? project?.id ?? null;
  if (projectId === null)
    return {
      global,
      inProject: EMPTY_PART,
      project,
      projectId,
      listKey: null,
      list: null,
      task: null,
      overrides: global.OVERRIDE ?? [],
    };

  const inProject = find({ level: "project", projectId });
  const inTask = scope.task == null ? EMPTY_PART : find({ level: "task", projectId, taskKey: scope.task });
  const task = inTask.TASK?.[0] ?? null;
  const listKey = scope.list ?? task?.listKey ?? null;
  const inList = listKey === null ? EMPTY_PART : find({ level: "list", projectId, listKey });
  const overrides = [global, inProject, inList, inTask].flatMap((part) => part.OVERRIDE ?? []);
  return { global, inProject, project, projectId, listKey, list: inList.LIST?.[0] ?? null, task, overrides };
}

function agentParts(
  projectId: string | null,
  blueprintKey: string,
  find: FindPart,
): [shared: Part, own: Part] {
  return [
    find({ level: "agent", blueprintKey }),
    projectId === null ? EMPTY_PART : find({ level: "projectAgent", projectId, blueprintKey }),
  ];
}

function snippetIn(projectId: string | null, snippetKey: string, find: FindPart): SnippetLayers | null {
  const global = find({ level: "snippet", snippetKey }).SNIPPET?.[0];
  const own =
    projectId === null ? null : find({ level: "projectSnippet", projectId, snippetKey }).SNIPPET?.[0];
  return global ? { global, own: own ?? null } : null;
}

function trialsIn({ TRIAL: everywhere = [] }: Part, { TRIAL: own = [] }: Part): TrialRecord[] {
  const left = own.flatMap(({ proposal, isExcluded }) => (isExcluded ? proposal : []));
  return [...everywhere, ...own]
    .filter(({ proposal }) => !left.includes(proposal))
    .sort((a, b) => a.startedIn - b.startedIn);
}

/** The definitions that scopes can need: the current ones, the pinned ones and those asked for. */
export function versionsIn(parts: Iterable<Part>, scopes: readonly Scope[] = []): string[] {
  const asked = new Set(scopes.flatMap((scope) => scope.blueprintVersion ?? []));
  const versions: string[] = [];
  for (const { BLUEPRINT = [], PROFILE = [] } of parts) {
    for (const { id, version } of BLUEPRINT)
      versions.push(version, ...[...asked].map((it) => versionAddress(id, it)));
    for (const { blueprintVersion } of PROFILE)
      if (blueprintVersion !== null) versions.push(blueprintVersion);
  }
  return versions;
}

const replacementsIn = new WeakMap<Part, Layers["replacements"]>();

/** The layers of scopes whose parts are all in `parts`. One that isn't there counts as empty. */
export function layersIn(
  parts: Map<string, Part>,
  definitions: Map<string, Definition>,
  revision: number,
): LayersFor {
  const find: FindPart = (address) => parts.get(partKey(address)) ?? EMPTY_PART;
  // Made once, as an impact asks for the same few thousands of times.
  const atVersion = new Map<string, Blueprint>();

  return (scope, viewer) => {
    const { global, inProject, project, projectId, listKey, list, task, overrides } = walk(scope, find);
    if (scope.project != null && (!project || (viewer && !sees(viewer, project.id))))
      throw projectNotFound(scope.project);
    if (listKey !== null && !list) throw listNotFound(scope.project ?? "", listKey);
    const replacements =
      replacementsIn.get(global) ?? new Map(global.MODEL_REPLACEMENT?.map((it) => [it.id, it]));
    replacementsIn.set(global, replacements);

    function agent(key: string): AgentLayers | null {
      const [shared, own] = agentParts(projectId, key, find);
      const record = shared.BLUEPRINT?.[0];
      if (!record) return null;
      const at = (stored: string): Blueprint => {
        const version = scope.blueprintVersion ?? stored;
        const definition = definitions.get(versionAddress(key, version));
        if (definition?.key !== key) throw versionNotFound(key, version, "/blueprintVersion");
        const blueprint = atVersion.get(definition.version) ?? blueprintAt(record, definition);
        atVersion.set(definition.version, blueprint);
        return blueprint;
      };
      return {
        blueprint: at(record.version),
        pinnedAt: at,
        profiles: [...(shared.PROFILE ?? []), ...(own.PROFILE ?? [])],
        switchedOn: own.AGENT_TOGGLE?.[0]?.enabled ?? null,
      };
    }
    return {
      revision,
      projectId,
      projectKey: project?.key ?? null,
      list,
      task,
      trials: trialsIn(global, inProject),
      parts,
      overrides,
      replacements,
      agent,
      snippet: (key) => snippetIn(projectId, key, find),
    };
  };
}

/** Null where the scope's project or list doesn't exist. */
export function layersOrNull(layersFor: LayersFor, scope: Scope): ScopedLayers | null {
  return orNull(() => layersFor(scope));
}

/** Null where `find` throws NOT_FOUND. */
export function orNull<Result>(find: () => Result): Result | null {
  try {
    return find();
  } catch (error) {
    return nullIfNotFound(error);
  }
}

export function nullIfNotFound(error: unknown): null {
  if (error instanceof ReinsError && error.code === "NOT_FOUND") return null;
  throw error;
}
