import { mapPlaceholders, type Values } from "@reins/settings";
import type { Part } from "../../configs/parts.ts";
import type { Viewer } from "../../core/access.ts";
import { groupBy } from "../../core/group-by.ts";
import { visibleInstructions } from "../../core/hidden-prompts.ts";
import { chosenProfileIds, GLOBAL_OVERRIDE_ID, overrideId } from "../../core/ids.ts";
import { flatParameters, nestParameters } from "../../core/parameters.ts";
import type { AnyRecord, LayerRecord, ProfileRecord, ProjectRecord } from "../../core/records.ts";
import { isEmpty } from "../../core/values.ts";
import type { Kinds } from "../../log/kinds.ts";
import { FORMAT, SECRET_MARK, sectionsIn } from "./format.ts";
import type { Scopes } from "./stored-records.ts";

/** It holds no id, revision or time, and its keys are in one order, so equal configurations give equal text. */
export function writeDocument(
  kinds: Kinds,
  viewer: Viewer,
  stored: Part,
  scopes: Omit<Scopes, "projectIds">,
): Values {
  const { PROJECT = [], LIST = [], TASK = [], OVERRIDE = [], PROFILE = [] } = stored;
  const overrides = new Map(OVERRIDE.map((override) => [override.id, override]));
  const profileIds = new Set(PROFILE.map(({ id }) => id));
  const [profiles, lists, tasks] = [byProject(PROFILE), byProject(LIST), byProject(TASK)];
  const shown = sectionsIn(kinds, "global").filter((it) => !(it.isHiddenWithPrompts && viewer.hidePrompts));
  const sections = [...shown, ...sectionsIn(kinds, "project")].map((section) => {
    const records: AnyRecord[] = stored[section.kind] ?? [];
    return {
      section,
      byProject: groupBy(records, (record) => kinds.scopeOf(section.kind, record).projectId),
    };
  });

  function sectionsOf(projectId: string | null): Values {
    return Object.fromEntries(
      sections
        .filter(({ section }) => (section.in === "global") === (projectId === null))
        .map(({ section, byProject }) => [
          section.key,
          keyed(byProject.get(projectId)?.map((it) => section.toEntry(it)) ?? []),
        ]),
    );
  }

  function override(id: string): Values | null {
    const record = overrides.get(id);
    if (!record) return null;
    const chosen = chosenProfileIds(record);
    const profileIsMissing = chosen.length > 0 && !chosen.some((it) => profileIds.has(it));
    const agent = whatIsSet({
      blueprint: record.agentBlueprint,
      profile: record.agentProfile,
      profileIsMissing,
    });
    return whatIsSet({ agent, ...layerEntry(viewer, record), allowedModels: record.allowedModels });
  }

  const project = ({ id, name }: ProjectRecord): Values =>
    whatIsSet({
      name,
      override: override(overrideId("PROJECT", id)),
      ...sectionsOf(id),
      profiles: profileEntries(viewer, profiles(id)),
      lists: keyed(
        lists(id).map(({ id, key, name, workingDir, defaultCommitType }) => [
          key,
          whatIsSet({ name, workingDir, defaultCommitType, override: override(overrideId("LIST", id)) }),
        ]),
      ),
      tasks: keyed(
        tasks(id).map(({ id, key, listKey, title }) => [
          key,
          whatIsSet({ list: listKey, title, override: override(overrideId("TASK", id)) }),
        ]),
      ),
    });

  const omits = [
    ...(scopes.tasks ? [] : ["tasks"]),
    ...(scopes.global && viewer.hidePrompts ? ["globalInstructions"] : []),
  ];
  // Also when it is empty, since `prune` looks only at the scopes that a document has.
  const global =
    scopes.global &&
    whatIsSet({
      override: override(GLOBAL_OVERRIDE_ID),
      profiles: profileEntries(viewer, profiles(null)),
      ...sectionsOf(null),
    });
  return {
    ...whatIsSet({ format: FORMAT, omits }),
    ...(global && { global }),
    projects: keyed(PROJECT.map((record) => [record.key, project(record)])),
  };
}

function profileEntries(viewer: Viewer, profiles: ProfileRecord[]): Values {
  const entry = (profile: ProfileRecord): Values => {
    const { isDefault, name, description, icon, blueprintVersion } = profile;
    const translations = keyed(
      profile.translations.map(({ locale, name, description }) => [locale, whatIsSet({ name, description })]),
    );
    return {
      // Unless told otherwise, a profile with this key starts as the default.
      ...(profile.key === "default" && { isDefault }),
      ...whatIsSet({
        isDefault,
        name,
        description,
        icon,
        translations,
        blueprintVersion,
        ...layerEntry(viewer, profile),
      }),
    };
  };
  const groups = [...groupBy(profiles, (profile) => profile.blueprintKey)];
  return keyed(
    groups.map(([blueprintKey, own]) => [blueprintKey, keyed(own.map((it) => [it.key, entry(it)]))]),
  );
}

function layerEntry(viewer: Viewer, layer: LayerRecord): Values {
  const { model, fallbackModels, keepInherited, locks } = layer;
  const marked = mapPlaceholders(layer.values, () => ({ ...SECRET_MARK }));
  // The keys inside a setting keep their order, which a model may be sent.
  const sorted = (settings: unknown): Values => keyed(Object.entries(settings as Values));
  const values =
    "scope" in layer ? keyed(Object.entries(marked).map(([key, it]) => [key, sorted(it)])) : sorted(marked);
  const parameters = nestParameters(new Map([...flatParameters(layer.parameters)].sort(byKey)));
  return {
    model,
    fallbackModels,
    parameters,
    instructions: visibleInstructions(viewer, layer),
    keepInherited,
    values,
    locks,
  };
}

function whatIsSet(fields: Values): Values {
  // An empty list of fallbacks means none, and no list inherits.
  const isSet = ([name, value]: [string, unknown]): boolean =>
    value != null &&
    value !== false &&
    (name === "fallbackModels" || !(typeof value === "object" && isEmpty(value)));
  return Object.fromEntries(Object.entries(fields).filter(isSet));
}

function keyed(entries: [key: string, value: unknown][]): Values {
  return Object.fromEntries(entries.sort(byKey));
}

function byKey([a]: [string, unknown], [b]: [string, unknown]): number {
  return a < b ? -1 : 1;
}

function byProject<Row extends { projectId: string | null }>(
  rows: Row[],
): (projectId: string | null) => Row[] {
  const groups = groupBy(rows, (row) => row.projectId);
  return (projectId) => groups.get(projectId) ?? [];
}
