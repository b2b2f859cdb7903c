import type { ObjectRef } from "@pothos/core";
import { builder, type SchemaTypes } from "../../graphql/builder.ts";
import { pageArgs } from "../../graphql/connection.ts";
import { DifferenceRef } from "../../graphql/difference.ts";
import { DeletePayload } from "../../graphql/mutation.ts";
import type { Outcome } from "../../graphql/outcome.ts";
import { changedAgentsOf, impactOf, targetsOf, type ImpactTarget, type WriteImpact } from "./service.ts";

const ImpactTargetRef = builder.objectRef<ImpactTarget>("ImpactTarget").implement({
  description: "One effective configuration that a write changes.",
  fields: (t) => ({
    projectKey: t.exposeID("projectKey", { nullable: true, description: "Its project." }),
    listKey: t.exposeID("listKey", { nullable: true, description: "Its list, or its task's list." }),
    taskKey: t.exposeID("taskKey", { nullable: true, description: "Its task." }),
    blueprintKey: t.exposeID("blueprintKey", { nullable: true, description: "Its agent, after the write." }),
    differences: t.field({
      type: [DifferenceRef],
      description:
        "What changes: `/agent`, `/enabled`, `/model`, `/fallbackModels`, `/parameters/…`, `/basePrompt`, `/instructions`, `/messages`, `/outputSchema`, `/tools`, `/disallowedTools`, `/permissionMode`, `/needsHooks`, `/values/…`, `/workingDir` or `/commitType`.",
      resolve: (target) => target.differences(),
    }),
  }),
});

export const ImpactRef = builder.objectRef<WriteImpact>("Impact").implement({
  description:
    "What a write does to the effective configurations of the projects, lists and stored tasks that it reaches. Each counts with the agent that it chooses. Where the write is for one agent, the projects, list or task that it is written for also count with that agent. A snippet is for each agent that includes it.",
  fields: (t) => ({
    changed: t.exposeInt("changed", { description: "How many configurations get another `hash`." }),
    shielded: t.exposeInt("shielded", { description: "How many a nearer layer keeps as they were." }),
    changedProjects: t.int({
      description: "How many projects the changed ones are in.",
      resolve: ({ changedProjects }) => changedProjects.size,
    }),
    changedTasks: t.exposeInt("changedTasks", {
      description: "How many stored tasks are among the changed.",
    }),
    shieldedTasks: t.exposeInt("shieldedTasks", {
      description: "How many stored tasks are among the shielded.",
    }),
    changedAgents: t.int({
      description:
        "Pairs of a project and an agent that is on there whose config changes, when a worker names that agent.",
      resolve: (impact, _args, context) => changedAgentsOf(context, impact),
    }),
    targets: t.field({
      type: [ImpactTargetRef],
      description: "The first of those that change: projects, then lists, then tasks.",
      args: { first: pageArgs.first },
      resolve: (impact, { first }, context) => targetsOf(context, impact, first),
    }),
  }),
});

/** Gives a payload its `impact` field. */
export function addImpact<Result extends Outcome>(payload: ObjectRef<SchemaTypes, Result>): void {
  const type: ObjectRef<SchemaTypes, Outcome> = payload;
  builder.objectField(type, "impact", (t) =>
    t.field({
      type: ImpactRef,
      nullable: true,
      description:
        "What the write does, or on a dry run would do. Worked out only when selected. Null when refused. For a write into a proposal, what releasing all of that would do.",
      resolve: (outcome, _args, context) => impactOf(context, outcome),
    }),
  );
}

addImpact(DeletePayload);
