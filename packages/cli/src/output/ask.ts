import { once } from "node:events";
import { createInterface } from "node:readline/promises";
import { printable } from "./print.ts";

/** Asks the person at the terminal. Resolves to an empty answer if they give up. */
export async function ask(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl+C and Ctrl+D close the interface, and leave the question without an answer.
  const closed = once(terminal, "close").then(() => null);
  const typed = terminal.question(printable(question)).catch(() => null);
  const answer = await Promise.race([typed, closed]);
  terminal.close();
  if (answer === null) console.error();
  return answer ?? "";
}
