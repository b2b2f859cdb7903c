import { holdingLocks } from "../../core/locks.ts";
import { mapParameters } from "../../core/parameters.ts";
import type { LayerRecord, Translation } from "../../core/records.ts";
import type { Fields } from "../../core/undo-fields.ts";
import { isEmpty } from "../../core/values.ts";

/** What a field holds when nobody has set it. Other fields are null then. */
const UNSET: Fields = {
  isDefault: false,
  keepInherited: false,
  overridable: false,
  text: "",
  locks: [],
  translations: [],
  parameters: {},
  values: {},
};

/** These say which record it is. */
const ADDRESS = new Set(["id", "revision", "projectId", "key", "blueprintKey", "scope", "taskKey"]);

/** The fields that a record sets, in the pieces that can be merged apart: each lock and parameter is one, and the agent one. */
export function toFields(record: object | null): Fields {
  const { agentBlueprint, agentProfile, parameters, locks, translations, ...rest } = (record ??
    {}) as Fields & {
    parameters?: object;
    locks?: string[];
    translations?: Translation[];
  };
  const fields: Fields = {
    ...rest,
    agent: agentBlueprint == null ? null : [agentBlueprint, agentProfile],
    // In a list, so that a provider's option is one piece, whatever it holds.
    parameters: mapParameters(parameters ?? {}, (value) => [value]),
    locks: Object.fromEntries((locks ?? []).map((path) => [path, true])),
    translations: translations?.toSorted((a, b) => (a.locale < b.locale ? -1 : 1)),
  };
  const isAddress = (name: string): boolean => ADDRESS.has(name) || (name === "listKey" && "scope" in rest);
  const isSet = (name: string, value: unknown): boolean =>
    value != null &&
    value !== UNSET[name] &&
    // An empty list of fallbacks means none, and no list inherits.
    !(typeof value === "object" && isEmpty(value) && name !== "fallbackModels") &&
    !(name === "name" && !("isDefault" in rest) && value === rest.key);
  return Object.fromEntries(
    Object.entries(fields).filter(([name, value]) => !isAddress(name) && isSet(name, value)),
  );
}

/** The record `like`, with these fields in place of its own. */
export function fromFields<Row extends object>(
  like: Row,
  { agent, parameters, locks, ...fields }: Fields,
): Row {
  const [agentBlueprint, agentProfile] = (agent ?? []) as (string | null)[];
  const merged: Fields = {
    ...fields,
    agentBlueprint,
    agentProfile,
    parameters: mapParameters(parameters ?? {}, (boxed) => (boxed as unknown[])[0]),
    locks: Object.keys(locks ?? {}).sort(),
  };
  const own = like as Fields;
  const unset = (name: string): unknown =>
    name === "name" && !("isDefault" in own) ? own.key : (UNSET[name] ?? null);
  const isAddress = (name: string): boolean => ADDRESS.has(name) || (name === "listKey" && "scope" in own);
  const record = Object.fromEntries(
    Object.keys(own).map((name) => [name, isAddress(name) ? own[name] : (merged[name] ?? unset(name))]),
  );
  return (
    "locks" in own ? { ...record, locks: holdingLocks(record as unknown as LayerRecord) } : record
  ) as Row;
}
