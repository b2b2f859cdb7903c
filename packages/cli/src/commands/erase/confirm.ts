import { once } from "node:events";
import { createInterface } from "node:readline/promises";
import { printable, printAside } from "../../output/print.ts";

/** Throws unless the answer is exactly the name of what is to be erased. */
export function checkConfirmation(name: string, answer: string): void {
  if (answer !== name) throw new Error(`Nothing was erased: the confirmation must be exactly "${name}".`);
}

/** Has the person at the terminal type the name. Piped input doesn't count, since it may be meant for another command. */
export async function askToConfirm(name: string, warning: string): Promise<void> {
  printAside(`${warning} It can't be undone.`);
  if (!process.stdin.isTTY)
    throw new Error(`Nothing was erased: there is no terminal to ask in. Add --confirm with "${name}".`);

  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl+C and Ctrl+D close the interface, and leave the question without an answer.
  const closed = once(terminal, "close").then(() => null);
  const typed = terminal.question(printable(`Type "${name}" to go on: `)).catch(() => null);
  const answer = await Promise.race([typed, closed]);
  terminal.close();
  if (answer === null) console.error();
  checkConfirmation(name, answer ?? "");
}
