import type { Scope } from "@reins/client";
import { InvalidArgumentError, Option } from "commander";

export interface ScopeFlags {
  project?: string;
  list?: string;
  task?: string;
  blueprint?: string;
  profile?: string;
  var?: Record<string, string>;
}

export function scopeOptions(): Option[] {
  return [
    new Option("--project <key>", "the project"),
    new Option("--list <key>", "a list of that project"),
    new Option("--task <key>", "a task of that project"),
    new Option("--agent, --blueprint <key>", "the agent, in place of the one that the scope chooses"),
    new Option("--profile <key>", "one of the agent's profiles"),
    new Option("--var <name=text>", "fills {name} in the prompt; repeat for several").argParser(addVariable),
  ].map((option) => option.helpGroup("Scope:"));
}

export function scopeOf({ project, list, task, blueprint, profile, var: variables }: ScopeFlags): Scope {
  return { project, list, task, blueprint, profile, variables };
}

function addVariable(pair: string, earlier: ScopeFlags["var"]): Record<string, string> {
  const sign = pair.indexOf("=");
  if (sign < 1) throw new InvalidArgumentError("Write it as name=text.");
  return { ...earlier, [pair.slice(0, sign)]: pair.slice(sign + 1) };
}
