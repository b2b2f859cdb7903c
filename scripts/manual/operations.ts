import assert from "node:assert/strict";
import type { Reader } from "./reader.ts";

/** For the variables that a program passes. An operation ignores those that it doesn't declare. */
const VARIABLES = { project: "shop", after: 0, revision: 2 };

export async function tryOperation(text: string, reader: Reader): Promise<void> {
  const { reins, env } = reader;
  if (/^\s*subscription\b/.test(text)) {
    reader.answer = await reins.subscribe(text, VARIABLES).next();
    return;
  }
  const data = await reins.query<Record<string, { errors?: unknown[] } | null>>(text, VARIABLES, {
    token: env.REINS_TOKEN,
  });
  for (const [field, answer] of Object.entries(data)) {
    assert(answer !== null, `${field} finds nothing.`);
    assert(!answer.errors?.length, `${field} was refused: ${JSON.stringify(answer.errors)}`);
  }
  reader.answer = data;
}

/** The last operation got exactly the data that is shown, in which "…" stands for the rest of a text. */
export function tryAnswer(shown: unknown, { answer }: Reader): void {
  const expected = JSON.stringify(shown);
  const pattern = expected.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replaceAll("…", '[^"]*');
  const actual = JSON.stringify(answer ?? null);
  assert(new RegExp(`^${pattern}$`).test(actual), `The answer isn't ${expected}, but ${actual}.`);
}

/** Sends the operations that a program holds in template literals. */
export async function tryOperationsIn(program: string, reader: Reader): Promise<void> {
  for (const [, operation = ""] of program.matchAll(/`\s*((?:query|mutation|subscription)\b[^`]*)`/g)) {
    await tryOperation(operation, reader);
  }
}
