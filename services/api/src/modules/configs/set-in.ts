import { isDeepStrictEqual } from "node:util";
import { isSecretPlaceholder, mergeValues, valueAt, type SettingsSchema } from "@reins/settings";
import type { EffectiveConfig, Layer } from "../../core/cascade/types.ts";
import { overrideAddress, profileId } from "../../core/ids.ts";
import type { LayerRecord } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { batched } from "../../database/reading/batched.ts";
import type { Context } from "../../graphql/context.ts";
import { RecordLog } from "../../log/record-log.ts";
import { definitions } from "../../log/table.ts";
import { visibleCommitAt } from "../history/history.ts";
import type { ShownCommit } from "../history/shown-commit.ts";
import { valuesOf } from "../settings/patch-values.ts";

const findVersion = batched(
  (db, versions: string[]) =>
    db
      .select({ version: definitions.version, revision: definitions.revision })
      .from(definitions)
      .where(isAnyOf(definitions.version, versions)),
  (row) => row.version,
);

/** Finds the commits that set one configuration's values. Its candidates and prompt parts share the reads. */
export class ValueHistory {
  readonly #logs = new Map<string, RecordLog<"OVERRIDE" | "PROFILE">>();

  constructor(
    private readonly context: Context,
    private readonly config: EffectiveConfig,
  ) {}

  /** The commit that gave the layer its value at a path such as `/model`. */
  async setIn(layer: Layer, path: string): Promise<ShownCommit | null> {
    const revision = await this.#revisionOf(layer, path);
    return revision === null ? null : visibleCommitAt(this.context, revision);
  }

  async #revisionOf(layer: Layer, path: string): Promise<number | null> {
    if (layer.kind === "REQUEST") return null;
    if (layer.kind === "MODEL_REPLACEMENT") return layer.revision;
    if (layer.kind === "BLUEPRINT" || layer.kind === "SCHEMA_DEFAULT")
      return (
        (await findVersion(this.context.store.db, this.config.agent?.blueprintVersion ?? ""))?.revision ??
        null
      );

    const { agent } = this.config;
    const definition =
      agent && path.startsWith("/values/")
        ? await this.context.store.records.definition(agent.blueprintVersion)
        : null;
    const read = (record: LayerRecord | null): unknown =>
      record &&
      (definition
        ? settingOf(record, definition.key, definition.settingsSchema, path)
        : fieldOf(record, path));
    return this.#logOf(layer).lastChange((before, after) => !before || !isKept(read(before), read(after)));
  }

  #logOf({ kind, key, revision }: Layer): RecordLog<"OVERRIDE" | "PROFILE"> {
    const { agent, projectId: project } = this.config;
    const projectId = kind === "GLOBAL" || kind === "GLOBAL_PROFILE" ? null : project;
    const isProfile = kind === "GLOBAL_PROFILE" || kind === "PROJECT_PROFILE";
    const id = isProfile
      ? profileId(projectId, agent?.blueprintKey ?? "", key ?? "")
      : overrideAddress(projectId, {
          listKey: kind === "LIST" ? key : null,
          taskKey: kind === "TASK" ? key : null,
        }).id;
    const { store, keyring } = this.context;
    const log =
      this.#logs.get(id) ??
      new RecordLog(store.records, isProfile ? "PROFILE" : "OVERRIDE", id, revision, keyring);
    this.#logs.set(id, log);
    return log;
  }
}

function fieldOf(record: LayerRecord, path: string): unknown {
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
