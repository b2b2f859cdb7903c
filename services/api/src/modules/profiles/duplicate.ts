import type { Problem } from "@reins/agent-defs/internal";
import { joinPrompt } from "@reins/prompt/fill";
import { layersWith } from "../../configs/around-changes.ts";
import type { Viewer } from "../../core/access.ts";
import { instructionChain } from "../../core/cascade/candidates.ts";
import { mergeStack } from "../../core/cascade/settings.ts";
import { blueprintOf, stackLayers, stackWithProfile, type Stack } from "../../core/cascade/stack.ts";
import type { Layers } from "../../core/cascade/types.ts";
import { differences } from "../../core/differences.ts";
import { quote, ReinsError, warning } from "../../core/errors.ts";
import { visibleInstructions } from "../../core/hidden-prompts.ts";
import { profileId } from "../../core/ids.ts";
import { checkKey } from "../../core/input.ts";
import { holdingLocks } from "../../core/locks.ts";
import type { ProfileRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { requireBlueprint } from "../blueprints/find-blueprint.ts";
import { projectIdOf } from "../scopes/lookups.ts";
import { copyModelCall, namedModelCall } from "./copy-model-call.ts";
import { copyValues } from "./copy-values.ts";
import { patchProfileFields } from "./fields.ts";
import { checkRevisions, saveProfile, type GuardedAddress } from "./service.ts";

interface DuplicateProfileInput extends GuardedAddress {
  newKey: string;
  name?: string | null;
}

/** Creates a profile that resolves as another does, with a `NOT_COPIED` warning for each thing that differs. */
export async function duplicateProfile(
  changes: ChangeSet,
  input: DuplicateProfileInput,
): Promise<{ profile: ProfileRecord }> {
  const { project, blueprint, newKey: key } = input;
  checkKey(key, "/newKey");
  const projectId = await projectIdOf(changes, changes.viewer, project);
  await requireBlueprint(changes, blueprint);
  await checkRevisions(changes, input, projectId);
  const scope = { project, blueprint };
  const layers = (await layersWith(changes, [scope]))(scope);
  const original = stackLayers(layers, { blueprint, profile: input.key });
  // A global profile's key is taken too: the copy would adapt that profile, and take over whatever chooses it.
  if (layers.agent(blueprint)?.profiles.some((profile) => profile.key === key)) {
    const message = `${quote(blueprint)} already has a profile with the key ${quote(key)}. Choose another.`;
    throw new ReinsError("KEY_TAKEN", message, "/newKey");
  }

  const blank: ProfileRecord = {
    id: profileId(projectId, blueprint, key),
    revision: changes.revision,
    projectId,
    blueprintKey: blueprint,
    key,
    isDefault: false,
    values: {},
    ...patchProfileFields({}, null),
  };
  const { values, parameters, ...fields } = copyOf(changes.viewer, layers, original, blank);
  const { profile } = await saveProfile(changes, {
    ...fields,
    ...scope,
    name: input.name,
    values: { set: values },
    parameters: { set: parameters },
  });
  changes.findings.warn(lossesOf(original, stackWithProfile(layers, profile)));
  return { profile };
}

/** A project's copy lies over the global default, so it carries whatever else its original is made of. */
function copyOf(viewer: Viewer, layers: Layers, original: Stack, blank: ProfileRecord): ProfileRecord {
  const withBlank = stackWithProfile(layers, blank);
  const beneath =
    blank.projectId === null ? undefined : withBlank.profiles.find(({ projectId }) => projectId === null);
  const carried = original.profiles.filter(({ id }) => id !== beneath?.id);
  const nearest = <Field extends keyof ProfileRecord>(field: Field): ProfileRecord[Field] | null =>
    carried.findLast((profile) => profile[field] !== null)?.[field] ?? null;
  const isOverOther = beneath !== undefined && carried.length === original.profiles.length;

  const readable = instructionChain(carried).filter(({ used, layer }) =>
    carried.some((it) => used && it.layer === layer && visibleInstructions(viewer, it) !== null),
  );
  const copy: ProfileRecord = {
    ...blank,
    blueprintVersion:
      nearest("blueprintVersion") ??
      (isOverOther && beneath.blueprintVersion ? blueprintOf(original).version : null),
    description: nearest("description"),
    icon: nearest("icon"),
    // The original's translated names would hide the new one.
    translations: (
      carried.findLast((it) => it.description !== null || it.translations.length > 0)?.translations ?? []
    )
      .filter(({ description }) => description !== null)
      .map((translation) => ({ ...translation, name: null })),
    ...copyModelCall(original, withBlank, carried),
    instructions: joinPrompt(readable.map(({ value }) => ({ text: value }))),
    keepInherited: !isOverOther && (nearest("keepInherited") ?? false),
  };
  copy.values = copyValues({
    original,
    carried: carried.map(({ layer }) => layer.kind),
    stackWith: (values) => stackWithProfile(layers, { ...copy, values }),
  });
  const locks = viewer.role === "ADMIN" ? carried.flatMap((profile) => profile.locks) : [];
  return { ...copy, locks: holdingLocks({ ...copy, locks }) };
}

function lossesOf(original: Stack, copy: Stack): Problem[] {
  const [before, after] = [original, copy].map((stack) => ({
    ...namedModelCall(stack),
    instructions: instructionChain(stack.profiles)
      .flatMap(({ used, value }) => (used ? value : []))
      .join("\n\n"),
    values: mergeStack(stack).values,
  }));
  const changed = differences(before ?? {}, after ?? {}).map(({ path }) =>
    warning(
      "NOT_COPIED",
      `${quote(path)} differs in the copy. Check it, and enter any secret there again.`,
      path,
    ),
  );
  const kept = copy.profiles.flatMap(({ locks }) => locks);
  const lost = new Set(
    original.profiles.flatMap(({ locks }) => locks).filter((path) => !kept.includes(path)),
  );
  return [
    ...changed,
    ...[...lost].map((path) =>
      warning(
        "LOCK_REMOVED",
        `The copy doesn't lock ${quote(path)}. An ADMIN can lock it once the copy sets it.`,
        path,
      ),
    ),
  ];
}
