import { ask } from "../../output/ask.ts";
import { printAside } from "../../output/print.ts";

/** Throws unless the answer is exactly the name of what is to be erased. */
export function checkConfirmation(name: string, answer: string): void {
  if (answer !== name) throw new Error(`Nothing was erased: the confirmation must be exactly "${name}".`);
}

/** Has the person at the terminal type the name. Piped input doesn't count, since it may be meant for another command. */
export async function askToConfirm(name: string, warning: string): Promise<void> {
  printAside(`${warning} It can't be undone.`);
  if (!process.stdin.isTTY)
    throw new Error(`Nothing was erased: there is no terminal to ask in. Add --confirm with "${name}".`);

  checkConfirmation(name, await ask(`Type "${name}" to go on: `));
}
