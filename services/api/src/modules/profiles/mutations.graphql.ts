import type { InputFieldRef } from "@pothos/core";
import type { ProfileRecord } from "../../core/records.ts";
import { builder, type SchemaTypes } from "../../graphql/builder.ts";
import { keepInherited, locks, requestFields, ValuesPatchRef } from "../../graphql/layer-fields.ts";
import { TranslationInput } from "../../graphql/locale.ts";
import { DeletePayload, mutation, Payload, type InputBuilder } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { addImpact } from "../impact/graphql.ts";
import { duplicateProfile } from "./duplicate.ts";
import { ProfileRef } from "./graphql.ts";
import { abilityFor, deleteProfile, saveProfile } from "./service.ts";

const ProfilePayload = builder.objectRef<Written<{ profile: ProfileRecord }>>("ProfilePayload").implement({
  description: "The result of saving a profile.",
  interfaces: [Payload],
  fields: (t) => ({
    profile: t.expose("profile", {
      type: ProfileRef,
      nullable: true,
      description: "As stored, also after `CONFLICT`.",
    }),
  }),
});

addImpact(ProfilePayload);

const expectedGlobalRevision = (t: InputBuilder): InputFieldRef<SchemaTypes, number | null | undefined> =>
  t.field({
    type: "Revision",
    description:
      "Refuses the write with `CONFLICT` unless the global profile with this key is at this revision. For a project's write that builds on that profile.",
  });

mutation("saveProfile", {
  description: "Creates or updates a profile.",
  input: (t) => ({
    project: t.id({ description: "The project's key. Omit it for a global profile." }),
    blueprint: t.id({ required: true, description: "The blueprint's key." }),
    key: t.id({ required: true, defaultValue: "default", description: "The profile's key." }),
    isDefault: t.boolean({
      description:
        "True unsets the previous default in the same transaction. A new profile keyed `default` starts as the default where there is none.",
    }),
    blueprintVersion: t.string({
      description:
        "Holds the agent at this version of its blueprint: a hash, or a number such as `v3`. Null inherits.",
    }),
    name: t.string({ description: "For people. Null inherits." }),
    description: t.string({ description: "What it is for. Null inherits." }),
    icon: t.string({ description: "A Lucide name. Null inherits." }),
    translations: t.field({ type: [TranslationInput], description: "Replaces all its translations." }),
    ...requestFields(t),
    keepInherited: keepInherited(t),
    values: t.field({ type: ValuesPatchRef, description: "Changes its settings. Null clears them." }),
    locks: locks(
      t,
      "the `/model`, `/fallbackModels`, `/parameters/<name>`, `/instructions` or `/values/…` that it sets",
    ),
    expectedGlobalRevision: expectedGlobalRevision(t),
    expectedDefaultRevision: t.field({
      type: "Revision",
      description:
        "Refuses the write with `CONFLICT` unless the profile that is the default here is at this revision. 0 means only if there is none.",
    }),
  }),
  proposable: true,
  dryRun: true,
  payload: ProfilePayload,
  needs: (input) => abilityFor(input),
  plan: (changes, input) => saveProfile(changes, input),
});

mutation("duplicateProfile", {
  description:
    "Creates a profile that resolves as another does, what that one inherits included. Warns with `NOT_COPIED` of each value that differs, such as a secret, and with `LOCK_REMOVED` of each lock that the copy lacks. `expectedRevision` is the original's.",
  input: (t) => ({
    project: t.id({ description: "The project that gets the copy. Omit it for a global profile." }),
    blueprint: t.id({ required: true, description: "The blueprint's key." }),
    key: t.id({
      required: true,
      description: "The original's key. In a project, it may be a global profile's.",
    }),
    newKey: t.id({ required: true, description: "The copy's key. `KEY_TAKEN` if a profile here has it." }),
    name: t.string({ description: "The copy's name." }),
    expectedGlobalRevision: expectedGlobalRevision(t),
  }),
  proposable: true,
  dryRun: true,
  payload: ProfilePayload,
  needs: (input) => abilityFor(input),
  plan: (changes, input) => duplicateProfile(changes, input),
});

mutation("deleteProfile", {
  description: "Deletes a profile. It switches no agent on or off.",
  input: (t) => ({
    project: t.id({ description: "The project's key. Omit it for a global profile." }),
    blueprint: t.id({ required: true, description: "The blueprint's key." }),
    key: t.id({ required: true, description: "The profile's key." }),
    force: t.boolean({
      description:
        "Deletes it although overrides choose it. They fall back to the default profile. Otherwise `IN_USE`.",
    }),
  }),
  proposable: true,
  dryRun: true,
  payload: DeletePayload,
  needs: (input) => abilityFor(input),
  plan: (changes, input) => deleteProfile(changes, input),
});
