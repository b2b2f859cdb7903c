import assert from "node:assert/strict";
import type { Reins } from "@reins/testkit";
import { SHOWN_REVISION } from "./shop.ts";

/** For the variables that a program passes. An operation ignores those that it doesn't declare. */
const VARIABLES = { project: "shop", after: 0, revision: SHOWN_REVISION };

export async function tryOperation(text: string, reins: Reins): Promise<void> {
  if (/^\s*subscription\b/.test(text)) {
    await reins.subscribe(text, VARIABLES).next();
    return;
  }
  const data = await reins.query<Record<string, { errors?: unknown[] } | null>>(text, VARIABLES);
  for (const [field, answer] of Object.entries(data)) {
    assert(answer !== null, `${field} finds nothing.`);
    assert(!answer.errors?.length, `${field} was refused: ${JSON.stringify(answer.errors)}`);
  }
}

/** Sends the operations that a program holds in template literals. */
export async function tryOperationsIn(program: string, reins: Reins): Promise<void> {
  for (const [, operation = ""] of program.matchAll(/`\s*((?:query|mutation|subscription)\b[^`]*)`/g)) {
    await tryOperation(operation, reins);
  }
}
