import { Command, InvalidArgumentError } from "@commander-js/extra-typings";
import type { Scope } from "@reins/client";
import type { FlagsOf } from "./with-options.ts";

/** The options that say whose configuration `resolve` and `run` use. */
export const scopeOptions = new Command()
  .optionsGroup("Scope:")
  .option("--project <key>", "the project")
  .option("--list <key>", "a list of that project")
  .option("--task <key>", "a task of that project")
  .option("--agent, --blueprint <key>", "the agent, in place of the one that the scope chooses")
  .option("--profile <key>", "one of the agent's profiles")
  .option("--var <name=text>", "fills {name} in the prompt; repeat for several", collectVariables);

export function scopeOf(flags: FlagsOf<typeof scopeOptions>): Scope {
  const { project, list, task, blueprint, profile, var: variables } = flags;
  return { project, list, task, blueprint, profile, variables };
}

function collectVariables(pair: string, earlier?: Record<string, string>): Record<string, string> {
  const equalsSign = pair.indexOf("=");
  if (equalsSign < 1) throw new InvalidArgumentError("Write it as name=text.");
  return { ...earlier, [pair.slice(0, equalsSign)]: pair.slice(equalsSign + 1) };
}
