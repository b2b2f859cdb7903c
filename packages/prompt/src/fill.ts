// The one rule for `{name}` placeholders. This file uses nothing of Node.js, so a browser can run it too.

export type VariableValue = string | number | boolean;
export type Variables = Readonly<Record<string, VariableValue>>;

/** What one layer adds to a prompt. */
interface Part {
  readonly text: string;
}

/** A turn that comes after the system prompt and before the caller's own. */
export interface Message {
  readonly role: "USER" | "ASSISTANT";
  readonly content: string;
}

/** All the text that a configuration sends to a model. */
export interface RequestTexts<P extends Part = Part> {
  parts: readonly P[];
  messages: readonly Message[];
}

/** `{{name}}`, with or without spaces inside, and `{name}`. `${name}` is shell or JavaScript. */
export const PLACEHOLDER = /\{\{([^{}]+)\}\}|(?<!\$)\{([^{}]+)\}/g;

const LIMIT_MIB = 2;
/** Of the system prompt and the messages together, with snippets and variables filled in. */
export const LIMIT_BYTES = LIMIT_MIB * 1024 * 1024;
/** The most bytes that UTF-8 takes for one unit of a string's `length`. */
export const MOST_BYTES_PER_UNIT = 3;

export class PromptTooLargeError extends Error {
  constructor() {
    super(
      `With its variables filled in, the prompt is over the limit of ${LIMIT_MIB} MiB. Pass shorter variables.`,
    );
  }
}

export function isVariableValue(value: unknown): value is VariableValue {
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean";
}

function nameIn(doubled: string | undefined, single = ""): string {
  return doubled?.trim() ?? single;
}

/** The names that would be filled in the text, if they were passed. */
export function placeholderNames(text: string): Set<string> {
  return new Set([...text.matchAll(PLACEHOLDER)].map(([, doubled, single]) => nameIn(doubled, single)));
}

/** What a placeholder becomes. */
function filling(variables: Variables, placeholder: string, doubled?: string, single?: string): string {
  const name = nameIn(doubled, single);
  if (Object.hasOwn(variables, name)) return String(variables[name]);
  // `{\name}` is the literal `{name}`. A backslash before the brace would break Windows paths.
  const isLiteral = name.startsWith("\\") && Object.hasOwn(variables, name.slice(1));
  return isLiteral ? placeholder.replace("\\", "") : placeholder;
}

/**
 * Fills each text in one pass, so a placeholder inside a variable's value stays as written.
 * @throws {PromptTooLargeError}
 */
export function fillRequest<P extends Part>(texts: RequestTexts<P>, variables: Variables): RequestTexts<P> {
  if (Object.keys(variables).length === 0) return texts;

  // Counted while filling, as many placeholders and one long variable could otherwise exhaust the memory.
  let insertedLength = 0;
  function fill(placeholder: string, doubled?: string, single?: string): string {
    const value = filling(variables, placeholder, doubled, single);
    insertedLength += value.length;
    if (insertedLength > LIMIT_BYTES) throw new PromptTooLargeError();
    return value;
  }

  const parts = texts.parts.map((part) => ({ ...part, text: part.text.replace(PLACEHOLDER, fill) }));
  const messages = texts.messages.map(({ role, content }) => ({
    role,
    content: content.replace(PLACEHOLDER, fill),
  }));
  if (isOverLimit((joinPrompt(parts) ?? "") + messages.map(({ content }) => content).join("")))
    throw new PromptTooLargeError();
  return { parts, messages };
}

/** The stretches that filling replaces, each with the length of what takes its place. */
function* replacements(
  text: string,
  variables: Variables,
): Generator<{ start: number; end: number; length: number }, void> {
  for (const { 0: placeholder, 1: doubled, 2: single, index: start } of text.matchAll(PLACEHOLDER)) {
    const { length } = filling(variables, placeholder, doubled, single);
    const backslash = start + placeholder.indexOf("\\");
    if (Object.hasOwn(variables, nameIn(doubled, single)))
      yield { start, end: start + placeholder.length, length };
    else if (length < placeholder.length) yield { start: backslash, end: backslash + 1, length: 0 };
  }
}

/**
 * Where ascending offsets into a text lie once it is filled. One inside a variable's placeholder moves behind its
 * value. No other text crosses an offset, as it may be hidden on the other side.
 */
export function filledOffsets(text: string, variables: Variables, offsets: readonly number[]): number[] {
  const edits = replacements(text, variables);
  let next = edits.next().value;
  let shift = 0;
  let passed = 0;
  return offsets.map((offset) => {
    for (; next && next.start < offset; next = edits.next().value) {
      shift += next.length - (next.end - next.start);
      passed = next.end;
    }
    return Math.max(offset, passed) + shift;
  });
}

/** The parts with a blank line between them, or null if there are none. */
export function joinPrompt(parts: readonly Part[]): string | null {
  return parts.length > 0 ? parts.map(({ text }) => text).join("\n\n") : null;
}

function isOverLimit(text: string): boolean {
  // Encoding copies the text, so it is skipped for a text that is too short to be over.
  return (
    text.length * MOST_BYTES_PER_UNIT > LIMIT_BYTES && new TextEncoder().encode(text).length > LIMIT_BYTES
  );
}

interface LayerPart {
  /** Null where it is hidden from the token. */
  readonly text: string | null;
  readonly layer: { readonly kind: string };
}

/** The blueprint's share of a prompt, the other layers', and both. One with a hidden part is null as a whole. */
export function joinByLayer(
  parts: readonly LayerPart[],
): Record<"basePrompt" | "instructions" | "systemPrompt", string | null> {
  return {
    basePrompt: joinVisible(parts.filter(({ layer }) => layer.kind === "BLUEPRINT")),
    instructions: joinVisible(parts.filter(({ layer }) => layer.kind !== "BLUEPRINT")),
    systemPrompt: joinVisible(parts),
  };
}

function joinVisible(parts: readonly LayerPart[]): string | null {
  return parts.every((part): part is LayerPart & Part => part.text !== null) ? joinPrompt(parts) : null;
}
