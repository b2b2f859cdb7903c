// Fills one template many times. It is filled once by the one rule, with a marker for each value.
import { LIMIT_BYTES, MOST_BYTES_PER_UNIT, PromptTooLargeError, type Variables } from "./fill.ts";
import { hashedText, textHash } from "./hash.ts";
import { cutAtMarkers, escapedForJson, insertedLength, joinPieces, markerOf } from "./pieces.ts";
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
  const markers = Object.fromEntries(names.map((name, index) => [name, markerOf(index)]));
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
  ].map((text) => (text === null ? null : cutAtMarkers(text)));
  const messages = marked.messages.map(({ role, content }) => ({ role, pieces: cutAtMarkers(content) }));
  const problems = Object.freeze(remainingProblems(template, names));
  // The hashed text holds the prompt and the messages, so they are never longer than it.
  const markedJson = hashedText(hashedConfig(template, marked));
  const json = cutAtMarkers(markedJson);
  const room = LIMIT_BYTES / MOST_BYTES_PER_UNIT - markedJson.length;

  return (values) => {
    if (insertedLength(json, values) > room) return undefined;
    return {
      basePrompt: basePrompt ? joinPieces(basePrompt, values) : null,
      instructions: instructions ? joinPieces(instructions, values) : null,
      systemPrompt: systemPrompt ? joinPieces(systemPrompt, values) : null,
      messages: messages.map(({ role, pieces }) => ({ role, content: joinPieces(pieces, values) })),
      hash: textHash(joinPieces(json, values.map(escapedForJson))),
      problems,
    };
  };
}

function areEqual(these: readonly string[], those: readonly string[]): boolean {
  return these.length === those.length && these.every((name, index) => name === those[index]);
}
