import { checkAgentFiles } from "../../files/agent-files.ts";
import { count, print } from "../../output/print.ts";
import { printNotes } from "./notes.ts";

export async function action(folders: string[]): Promise<number> {
  const { agents, errors, warnings } = await checkAgentFiles(folders);
  printNotes(agents);
  print(`${count(agents.length, "agent")}, ${count(errors, "error")}, ${count(warnings, "warning")}`);
  return errors > 0 ? 1 : 0;
}
