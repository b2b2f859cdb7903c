import { Kind, visit } from "graphql";
import type { Operation } from "./operations.ts";

/** A request's text around the value of the variable that seems to be its subject. */
export interface CutRequest {
  variable: string;
  subject: string;
  head: string;
  tail: string;
}

const ARGUMENT = /subject\s*:\s*\$(\w+)/;
const VALUE = /(\s*:\s*)("(?:[^"\\]|\\.){1,1200}")/y;
/** What the resolver takes. Any other subject goes the slow way, to its error. */
const VALID_SUBJECT = /^(?!\s*$)[^\p{Cc}\p{Cs}]{1,200}$/u;

/** A quick guess, made without parsing. Only isSoundCut() says whether it was right. */
export function cutSubject(request: string): CutRequest | null {
  if (!request.includes("subject")) return null;
  // A persisted query's text isn't there to say.
  const variable = ARGUMENT.exec(request)?.[1] ?? "subject";
  const at = request.lastIndexOf(`"${variable}"`);
  if (at < 0) return null;
  VALUE.lastIndex = at + variable.length + 2;
  const json = VALUE.exec(request)?.[2];
  const subject = json && textOf(json);
  if (!json || !subject || !VALID_SUBJECT.test(subject)) return null;
  const end = VALUE.lastIndex;
  return { variable, subject, head: request.slice(0, end - json.length), tail: request.slice(end) };
}

function textOf(json: string): string | null {
  if (!json.includes("\\")) return json.slice(1, -1);
  try {
    return JSON.parse(json) as string;
  } catch {
    return null;
  }
}

/** Whether what was cut out is that variable's value, and the operation uses it for nothing but a `subject`. */
export function isSoundCut({ variable, subject, head, tail }: CutRequest, operation: Operation): boolean {
  if (operation.variableValues[variable] !== subject) return false;
  try {
    const { variables } = JSON.parse(`${head}0${tail}`) as { variables?: Record<string, unknown> };
    if (variables?.[variable] !== 0) return false;
  } catch {
    return false;
  }
  let isUsedElsewhere = false;
  visit(operation.document, {
    [Kind.VARIABLE_DEFINITION]: () => false,
    [Kind.ARGUMENT]: ({ name, value }) =>
      name.value === "subject" && value.kind === Kind.VARIABLE ? false : undefined,
    [Kind.VARIABLE]: ({ name }) => void (isUsedElsewhere ||= name.value === variable),
  });
  return !isUsedElsewhere;
}
