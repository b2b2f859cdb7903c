import { builder } from "../../graphql/builder.ts";
import type { InputBuilder, OptionalFields } from "../../graphql/mutation.ts";
import type { RunResults, Score, Usage } from "./record.ts";
import type { ResultsInput } from "./results.ts";

export const UsageRef = builder.objectRef<Usage>("Usage").implement({
  description: "The tokens that a run used with one model.",
  fields: (t) => ({
    model: t.exposeString("model", { nullable: true, description: "Null when the run has none either." }),
    inputTokens: t.exposeInt("inputTokens", { description: "Cached ones included." }),
    cachedInputTokens: t.exposeInt("cachedInputTokens", {
      description: "Those read from the provider's cache.",
    }),
    outputTokens: t.exposeInt("outputTokens", { description: "Reasoning included." }),
    cost: t.exposeFloat("cost", {
      nullable: true,
      description: "In US dollars, as it was when this was stored. Null when the model had no price.",
    }),
  }),
});

export const RunErrorRef = builder.objectRef<NonNullable<RunResults["error"]>>("RunError").implement({
  description: "What went wrong in a run.",
  fields: (t) => ({
    name: t.exposeString("name", { nullable: true, description: "Its kind, such as `TimeoutError`." }),
    message: t.exposeString("message", { description: "What it said." }),
  }),
});

export const ScoreRef = builder.objectRef<Score>("Score").implement({
  description: "A judgement of a run.",
  fields: (t) => ({
    name: t.exposeString("name", { description: "What was judged." }),
    value: t.exposeFloat("value", { description: "Higher is better." }),
  }),
});

const UsageInput = builder.inputType("UsageInput", {
  description: "The tokens that a run used with one model.",
  fields: (t) => ({
    model: t.string({ description: "The run's model unless given." }),
    inputTokens: t.int({ required: true, description: "Cached ones included." }),
    cachedInputTokens: t.int({ description: "Those read from the provider's cache." }),
    outputTokens: t.int({ required: true, description: "Reasoning included." }),
    cost: t.float({ description: "In US dollars. Worked out from the model's price unless given." }),
  }),
});

const RunErrorInput = builder.inputType("RunErrorInput", {
  description: "What went wrong in a run.",
  fields: (t) => ({
    name: t.string({ description: "Its kind, such as `TimeoutError`." }),
    message: t.string({ required: true, description: "What it said." }),
  }),
});

export const ScoreInput = builder.inputType("ScoreInput", {
  description: "A judgement of a run.",
  fields: (t) => ({
    name: t.string({ required: true, description: "What was judged." }),
    value: t.float({ required: true, description: "Any finite number. Higher is better." }),
  }),
});

export const resultFields = (t: InputBuilder): OptionalFields<ResultsInput> => ({
  usage: t.field({
    type: [UsageInput],
    description: "All of the run's, with an entry for each model or call.",
  }),
  error: t.field({ type: RunErrorInput, description: "What went wrong." }),
  scores: t.field({ type: [ScoreInput], description: "Each replaces one of the same name." }),
});
