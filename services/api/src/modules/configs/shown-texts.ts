import type { Message } from "@reins/prompt/fill";
import type { Viewer } from "../../core/access.ts";
import type { EffectiveConfig, Layer, PromptPart } from "../../core/cascade/types.ts";
import { isHidden, visibleConfig } from "../../core/hidden-prompts.ts";
import type { Context } from "../../graphql/context.ts";
import type { ShownCommit } from "../history/shown-commit.ts";
import { ValueHistory } from "./set-in.ts";

// A configuration's texts as one caller sees them. Segments and commits are worked out only when selected.

type SetIn = () => Promise<ShownCommit | null> | null;

export interface Segment {
  text: string | null;
  snippetKey: string | null;
  isProjectText: boolean;
  setIn: SetIn;
  proposal?: number;
}

export interface ShownPart {
  text: string | null;
  layer: Layer;
  setIn: SetIn;
  proposal?: number;
  segments: () => Segment[];
}

export interface ShownMessage {
  role: Message["role"];
  content: string | null;
  segments: () => Segment[];
}

export function shownParts(context: Context, config: EffectiveConfig): ShownPart[] {
  const history = new ValueHistory(context, config);
  const visible = visibleConfig(context.viewer, config).promptParts;
  return config.promptParts.map((part, index) => ({
    text: visible[index]?.text ?? null,
    layer: part.layer,
    setIn: () => (part.proposal ? null : history.setIn(part.layer, "/instructions")),
    proposal: part.proposal ?? part.snippets?.find(({ proposal }) => proposal)?.proposal,
    segments: () => segmentsOf(context.viewer, history, part),
  }));
}

export function shownMessages(context: Context, config: EffectiveConfig): ShownMessage[] {
  const history = new ValueHistory(context, config);
  const visible = visibleConfig(context.viewer, config).messages;
  return config.messages.map(({ role, content, ...source }, index) => ({
    role,
    content: visible[index]?.content ?? null,
    segments: () => segmentsOf(context.viewer, history, { ...source, text: content }),
  }));
}

/** A blueprint's, in which nothing is expanded. */
export function storedMessages({ hidePrompts }: Viewer, messages: Message[]): ShownMessage[] {
  return messages.map(({ role, content }) => {
    const text = hidePrompts ? null : content;
    const segment = { text, snippetKey: null, isProjectText: false, setIn: () => null };
    return { role, content: text, segments: () => [segment] };
  });
}

function segmentsOf({ hidePrompts }: Viewer, history: ValueHistory, part: PromptPart): Segment[] {
  const { text, layer, proposal, snippets = [] } = part;
  const segments: Segment[] = [];
  let done = 0;
  function addOwnText(end: number): void {
    if (end === done) return;
    segments.push({
      text: hidePrompts && isHidden(layer) ? null : text.slice(done, end),
      snippetKey: null,
      isProjectText: false,
      setIn: () => history.setIn(layer, "/instructions"),
      proposal,
    });
  }
  for (const span of snippets) {
    const { key, start, end, isProjectText } = span;
    addOwnText(start);
    segments.push({
      text: hidePrompts && !isProjectText ? null : text.slice(start, end),
      snippetKey: key,
      isProjectText,
      setIn: () => history.snippetSetIn(span),
      proposal: span.proposal,
    });
    done = end;
  }
  addOwnText(text.length);
  return segments;
}
