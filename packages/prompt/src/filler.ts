// Fills one template many times. It fills it once with a marker for each value, by the one rule, and cuts the
// result at the markers. After that, filling is joining the pieces.
import { randomUUID } from "node:crypto";
import { LIMIT_BYTES, MOST_BYTES_PER_UNIT, PromptTooLargeError, type Variables } from "./fill.ts";
import { hashedText, textHash } from "./hash.ts";
import {
  fillTemplate,
  fillTexts,
  hashedConfig,
  remainingProblems,
  type Filled,
  type Problem,
  type Template,
} from "./template.ts";

/** How many lists of names a template is kept cut for. A worker passes the same few again and again. */
const MOST_PLANS = 4;
/** Random, so that no text holds it. */
const MARKER = randomUUID();

/** A text in pieces: its start, then the index of a value and the text after it, and so on. */
interface Pieces {
  start: string;
  rest: { index: number; after: string }[];
}

type Fill<P extends Problem> = (values: string[]) => Filled<P> | undefined;

/** Gives what `fillTemplate` gives, for variables that `readVariables` has let through. */
export function createFiller<P extends Problem>(template: Template<P>): (variables: Variables) => Filled<P> {
  const plans: { names: string[]; fill: Fill<P> }[] = [];
  return (variables) => {
    const names = Object.keys(variables);
    let plan = plans.find((it) => areEqual(it.names, names));
    if (!plan) {
      plan = { names, fill: prepare(template, names) };
      if (plans.unshift(plan) > MOST_PLANS) plans.pop();
    }
    return plan.fill(names.map((name) => String(variables[name]))) ?? fillTemplate(template, variables);
  };
}

/** The function gives undefined for a prompt that may be over the limit, which takes exact counting. */
function prepare<P extends Problem>(template: Template<P>, names: string[]): Fill<P> {
  const markers = Object.fromEntries(names.map((name, index) => [name, `${MARKER}${index}${MARKER}`]));
  let marked;
  try {
    marked = fillTexts(template, markers);
  } catch (error) {
    if (error instanceof PromptTooLargeError) return () => undefined;
    throw error;
  }
  const [basePrompt, instructions, systemPrompt] = [
    marked.basePrompt,
    marked.instructions,
    marked.systemPrompt,
  ].map((text) => (text === null ? null : cut(text)));
  const messages = marked.messages.map(({ role, content }) => ({ role, pieces: cut(content) }));
  const problems = Object.freeze(remainingProblems(template, names));
  // The hashed text holds the prompt and the messages, so they are never longer than it.
  const markedJson = hashedText(hashedConfig(template, marked));
  const json = cut(markedJson);
  const room = LIMIT_BYTES / MOST_BYTES_PER_UNIT - markedJson.length;

  return (values) => {
    if (json.rest.reduce((length, { index }) => length + (values[index] as string).length, 0) > room)
      return undefined;
    return {
      basePrompt: basePrompt ? join(basePrompt, values) : null,
      instructions: instructions ? join(instructions, values) : null,
      systemPrompt: systemPrompt ? join(systemPrompt, values) : null,
      messages: messages.map(({ role, pieces }) => ({ role, content: join(pieces, values) })),
      hash: textHash(join(json, values.map(escapedForJson))),
      problems,
    };
  };
}

function cut(text: string): Pieces {
  const [start = "", ...others] = text.split(MARKER);
  const rest: Pieces["rest"] = [];
  for (let at = 0; at < others.length; at += 2)
    rest.push({ index: Number(others[at]), after: others[at + 1] ?? "" });
  return { start, rest };
}

function join({ start, rest }: Pieces, values: readonly string[]): string {
  let text = start;
  for (const { index, after } of rest) text += (values[index] as string) + after;
  return text;
}

function escapedForJson(value: string): string {
  // oxlint-disable-next-line no-control-regex -- These are the characters that JSON escapes.
  return /["\\\0-\x1f]/.test(value) ? JSON.stringify(value).slice(1, -1) : value;
}

function areEqual(these: readonly string[], those: readonly string[]): boolean {
  return these.length === those.length && these.every((name, index) => name === those[index]);
}
