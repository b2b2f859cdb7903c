import { builder } from "../../graphql/builder.ts";
import { Commit } from "../history/changes.graphql.ts";
import { LayerRef, SET_IN } from "./origins.graphql.ts";
import type { Segment, ShownMessage, ShownPart } from "./shown-texts.ts";

const SegmentRef = builder.objectRef<Segment>("PromptSegment").implement({
  description: "A stretch of a text: the layer's own, or a snippet's.",
  fields: (t) => ({
    text: t.exposeString("text", { nullable: true, description: "Null when hidden from this token." }),
    snippetKey: t.exposeID("snippetKey", {
      nullable: true,
      description:
        "The snippet that holds these words. Of nested ones, the innermost. Null for the layer's own.",
    }),
    isProjectText: t.exposeBoolean("isProjectText", {
      description: "True where the project has its own text for that snippet.",
    }),
    setIn: t.field({
      type: Commit,
      nullable: true,
      description: "The commit that gave the snippet, or else the layer, its text.",
      resolve: (segment) => (segment.proposal ? null : segment.setIn()),
    }),
    proposal: t.exposeInt("proposal", {
      nullable: true,
      description: "Set when these words are a proposal's.",
    }),
  }),
});

const SEGMENTS = "The same text, cut where its snippets begin and end.";

export const PromptPartRef = builder.objectRef<ShownPart>("PromptPart").implement({
  description: "One layer's share of a system prompt.",
  fields: (t) => ({
    text: t.exposeString("text", {
      nullable: true,
      description: "With snippets and placeholders filled in. Null when any of it is hidden from this token.",
    }),
    layer: t.expose("layer", { type: LayerRef, description: "Where it came from." }),
    setIn: t.field({ type: Commit, nullable: true, description: SET_IN, resolve: (part) => part.setIn() }),
    proposal: t.exposeInt("proposal", {
      nullable: true,
      description: "Set when the text is a proposal's, or includes a snippet's text that is.",
    }),
    segments: t.field({ type: [SegmentRef], description: SEGMENTS, resolve: (part) => part.segments() }),
  }),
});

const MessageRole = builder.enumType("MessageRole", {
  description: "Whose turn a message is.",
  values: {
    USER: { description: "The person's, or the program's that calls the model." },
    ASSISTANT: { description: "The model's." },
  } as const,
});

export const MessageRef = builder.objectRef<ShownMessage>("Message").implement({
  description: "A turn that comes after the system prompt, such as one half of a worked example.",
  fields: (t) => ({
    role: t.expose("role", { type: MessageRole, description: "Whose turn it is." }),
    content: t.exposeString("content", { nullable: true, description: "Null where prompts are hidden." }),
    segments: t.field({
      type: [SegmentRef],
      description: SEGMENTS,
      resolve: (message) => message.segments(),
    }),
  }),
});

export const MessageInput = builder.inputType("MessageInput", {
  description: "A turn that comes after the system prompt.",
  fields: (t) => ({
    role: t.field({ type: MessageRole, required: true, description: "Whose turn it is." }),
    content: t.string({ required: true, description: "Its text, which may hold includes and placeholders." }),
  }),
});
