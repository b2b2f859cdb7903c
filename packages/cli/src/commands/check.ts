import { checkCatalog } from "../checked-catalog.ts";
import { count, print } from "../output/print.ts";

export async function check(folders: string[]): Promise<number> {
  const { agents, errors, warnings } = await checkCatalog(folders);
  print(`${count(agents.length, "agent")}, ${count(errors, "error")}, ${count(warnings, "warning")}`);
  return errors > 0 ? 1 : 0;
}
