import type { EventSpec, WorkflowStep } from "../../core/definition.ts";
import { builder } from "../../graphql/builder.ts";

const EVENT = {
  type: "An event that starts or ends an agent's work. Reins shows it, and never sends it.",
  name: "What steps call it.",
  description: "What it means.",
  schema: "The JSON Schema of what it carries.",
};

const STEP = {
  type: "One step of an agent's workflow. Steps are joined by the events that they emit and accept.",
  name: "Unique among the agent's steps.",
  description: "What it does.",
  accepts: "The events that set it off.",
  emits: "The events that it can send on.",
};

export const EventSpecRef = builder.objectRef<EventSpec>("EventSpec").implement({
  description: EVENT.type,
  fields: (t) => ({
    name: t.exposeString("name", { description: EVENT.name }),
    description: t.exposeString("description", { nullable: true, description: EVENT.description }),
    schema: t.expose("schema", { type: "JSONObject", nullable: true, description: EVENT.schema }),
  }),
});

export const EventSpecInput = builder.inputType("EventSpecInput", {
  description: EVENT.type,
  fields: (t) => ({
    name: t.string({ required: true, description: EVENT.name }),
    description: t.string({ description: EVENT.description }),
    schema: t.field({ type: "JSONObject", description: EVENT.schema }),
  }),
});

export const WorkflowStepRef = builder.objectRef<WorkflowStep>("WorkflowStep").implement({
  description: STEP.type,
  fields: (t) => ({
    name: t.exposeString("name", { description: STEP.name }),
    description: t.exposeString("description", { nullable: true, description: STEP.description }),
    accepts: t.exposeStringList("accepts", { description: STEP.accepts }),
    emits: t.exposeStringList("emits", { description: STEP.emits }),
  }),
});

export const WorkflowStepInput = builder.inputType("WorkflowStepInput", {
  description: STEP.type,
  fields: (t) => ({
    name: t.string({ required: true, description: STEP.name }),
    description: t.string({ description: STEP.description }),
    accepts: t.stringList({ required: true, description: STEP.accepts }),
    emits: t.stringList({ required: true, description: STEP.emits }),
  }),
});
