import { builder } from "../../graphql/builder.ts";
import type { TrialAssignment } from "./effective-config.ts";
import { EffectiveConfigRef } from "./graphql.ts";

export const TrialArm = builder.enumType("TrialArm", {
  description: "Which of a trial's two configurations a unit gets.",
  values: {
    CONTROL: { description: "The live one." },
    TRIAL: { description: "The one with the proposal laid over." },
  } as const,
});

const TrialAssignmentRef = builder.objectRef<TrialAssignment>("TrialAssignment").implement({
  description:
    "The trial that a request falls under. Its unit is its `subject`, else `<project>/<task>`. The arm is `TRIAL` when the first four bytes of SHA-256 of `<proposal>:<unit>`, big-endian, modulo 10,000, are below `percent` × 100, rounded.",
  fields: (t) => ({
    proposal: t.exposeInt("proposal", { description: "The proposal's number." }),
    percent: t.exposeFloat("percent", { description: "Of the units, in hundredths at the finest." }),
    arm: t.expose("arm", {
      type: TrialArm,
      nullable: true,
      description: "Null for a request with no unit, below 100%. It gets the control.",
    }),
    controlConfig: t.field({
      type: EffectiveConfigRef,
      description:
        "The control at this revision, so that a client can choose in memory. Its own `trial` is null.",
      resolve: (trial) => trial.configOf("CONTROL"),
    }),
    trialConfig: t.field({
      type: EffectiveConfigRef,
      description: "The same for the trial arm.",
      resolve: (trial) => trial.configOf("TRIAL"),
    }),
  }),
});

builder.objectField(EffectiveConfigRef, "trial", (t) =>
  t.expose("trial", {
    type: TrialAssignmentRef,
    nullable: true,
    description:
      "The oldest trial that would change this request's `templateHash`. Null where none would, with `proposal` or `beneath`, and in a run.",
  }),
);
