import type { Stored, Target } from "../../editing/target.ts";
import { waitsForInstructions, type InstructionFields } from "../../fields/instructions-field.ts";
import {
  SaveProfileDocument,
  SetAgentEnabledDocument,
  type ProfileFieldsFragment,
} from "./generated/agent-profiles.ts";

export interface ProfileFields extends InstructionFields {
  model: string | null;
}

/** A project's default profile for one agent. The first edit creates it. */
export function profileTarget(
  project: string,
  blueprint: string,
  profile: ProfileFieldsFragment | null,
): Target<ProfileFields> {
  const key = profile?.key ?? "default";
  return {
    subject: { kind: "profile", project, blueprint, profile: key },
    stored: toStored(profile),
    mustWait: waitsForInstructions,
    async save(send, patch, expectedRevision) {
      // A profile of this key may exist without being the default, and the edit would then have no effect.
      const isDefault = profile ? undefined : true;
      const input = { project, blueprint, key, isDefault, expectedRevision, ...patch };
      const { result } = await send(SaveProfileDocument, { input });
      return { ...result, stored: toStored(result.profile) };
    },
  };
}

/** A project's switch for one agent. It has no revision: with two positions, no two edits can clash. */
export function switchTarget(
  project: string,
  blueprint: string,
  enabled: boolean,
): Target<{ enabled: boolean }> {
  return {
    subject: { kind: "switch", project, blueprint },
    stored: { fields: { enabled }, revision: 0 },
    async save(send, patch) {
      const { result } = await send(SetAgentEnabledDocument, { input: { project, blueprint, ...patch } });
      return { ...result, stored: { fields: { enabled, ...patch }, revision: 0 } };
    },
  };
}

function toStored(profile: ProfileFieldsFragment | null): Stored<ProfileFields> {
  const { model = null, instructions = null, keepInherited = false, revision = 0 } = profile ?? {};
  return { fields: { model, instructions, keepInherited }, revision };
}
