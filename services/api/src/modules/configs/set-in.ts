import { isDeepStrictEqual } from "node:util";
import { isSecretPlaceholder, mergeValues, valueAt, type SettingsSchema } from "@reins/settings";
import { recordOfLayer } from "../../core/cascade/record-of-layer.ts";
import type { EffectiveConfig, Layer, SnippetSpan } from "../../core/cascade/types.ts";
import { snippetId } from "../../core/ids.ts";
import { flatParameters, isParameterPath, parameterAt } from "../../core/parameters.ts";
import type { LayerRecord } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";
import { RecordLog } from "../../log/record-log.ts";
import { visibleCommitAt } from "../history/history.ts";
import type { ShownCommit } from "../history/shown-commit.ts";
import { valuesOf } from "../settings/patch-values.ts";

/** Finds the commits that set one configuration's values. Its candidates and prompt parts share the reads. */
export class ValueHistory {
  readonly #logs = new Map<string, RecordLog<"OVERRIDE" | "PROFILE">>();
  readonly #snippetRevisions = new Map<string, Promise<number | null>>();

  constructor(
    private readonly context: Context,
    private readonly config: EffectiveConfig,
  ) {}

  /** The commit that gave the layer its value at a path such as `/model`. */
  async setIn(layer: Layer, path: string): Promise<ShownCommit | null> {
    const revision = await this.#revisionOf(layer, path);
    return revision === null ? null : visibleCommitAt(this.context, revision);
  }

  /** The commit that gave a snippet the text that it has here. */
  async snippetSetIn({ key, isProjectText, revision }: SnippetSpan): Promise<ShownCommit | null> {
    const id = snippetId(isProjectText ? this.config.projectId : null, key);
    const log = new RecordLog(this.context.store.records, "SNIPPET", id, revision);
    const found =
      this.#snippetRevisions.get(id) ?? log.lastChange((before, after) => before?.text !== after?.text);
    this.#snippetRevisions.set(id, found);
    const setIn = await found;
    return setIn === null ? null : visibleCommitAt(this.context, setIn);
  }

  async #revisionOf(layer: Layer, path: string): Promise<number | null> {
    const { store } = this.context;
    const { agent } = this.config;
    const source = recordOfLayer(this.config, layer);
    if (!source) return null;
    if (source.kind === "MODEL_REPLACEMENT") return layer.revision;
    if (source.kind === "BLUEPRINT")
      return (await store.definitions.get(store.db, agent?.blueprintVersion ?? ""))?.revision ?? null;

    const definition =
      agent && path.startsWith("/values/") ? await store.records.definition(agent.blueprintVersion) : null;
    const read = (record: LayerRecord | null): unknown =>
      record &&
      (definition
        ? settingOf(record, definition.key, definition.settingsSchema, path)
        : fieldOf(record, path));
    const log = this.#logOf(source.kind, source.id, layer.revision);
    return log.lastChange((before, after) => !before || !isKept(read(before), read(after)));
  }

  #logOf(kind: "OVERRIDE" | "PROFILE", id: string, revision: number): RecordLog<"OVERRIDE" | "PROFILE"> {
    const { store, keyring } = this.context;
    const log = this.#logs.get(id) ?? new RecordLog(store.records, kind, id, revision, keyring);
    this.#logs.set(id, log);
    return log;
  }
}

function fieldOf(record: LayerRecord, path: string): unknown {
  if (isParameterPath(path)) return parameterAt(flatParameters(record.parameters), path);
  return path === "/agent" && "scope" in record
    ? [record.agentBlueprint, record.agentProfile]
    : valueAt(record, path);
}

/** A renamed setting is stored under its old name, which only the merge knows. */
function settingOf(
  record: LayerRecord,
  blueprintKey: string,
  schema: SettingsSchema | null,
  path: string,
): unknown {
  const values = valuesOf(record, blueprintKey);
  const stored = valueAt({ values }, path);
  if (stored !== undefined) return stored;
  const origin = mergeValues(schema, [values]).origins.find((it) => `/values${it.path}` === path);
  return origin?.candidates.find(({ layer }) => layer === 0)?.value;
}

/** The commit that encrypts a value, when its field becomes secret, doesn't set it. */
function isKept(before: unknown, after: unknown): boolean {
  if (isDeepStrictEqual(before, after)) return true;
  if (before == null || isSecretPlaceholder(before)) return false;
  if (isSecretPlaceholder(after)) return true;
  if (typeof before !== "object" || typeof after !== "object" || after === null) return false;
  return (
    isDeepStrictEqual(Object.keys(before).sort(), Object.keys(after).sort()) &&
    Object.entries(before).every(([name, value]) => isKept(value, Reflect.get(after, name)))
  );
}
