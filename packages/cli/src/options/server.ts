import { Command, Option, type OptionValues } from "@commander-js/extra-typings";
import { delimiter } from "node:path";
import { SERVER_VARIABLES } from "./server-variables.generated.ts";

type VariableName = keyof typeof SERVER_VARIABLES;

const ALL_NAMES = Object.keys(SERVER_VARIABLES) as VariableName[];

/** An option for each of these variables of the server's, or for all of them. */
export function serverOptions(names: VariableName[] = ALL_NAMES): Command {
  const holder = new Command();
  for (const name of names) holder.addOption(optionFor(name));
  return holder;
}

/** This process's environment, with each flag's value in its variable. The server checks the values. */
export function serverEnvironment(flags: OptionValues): NodeJS.ProcessEnv {
  const env = { ...process.env };
  for (const name of ALL_NAMES) {
    const value = flags[optionFor(name).attributeName()];
    if (typeof value === "string") env[name] = value;
  }
  return env;
}

/** The variables that hold one of the server's tokens, keys or passwords. */
export const SECRET_VARIABLES = ALL_NAMES.filter((name) => SERVER_VARIABLES[name].isSecret);

function optionFor(name: VariableName): Option {
  const { flag, help, isPathList } = SERVER_VARIABLES[name];
  const option = new Option(flag, help).env(name);
  if (isPathList) option.argParser(appendPath);
  return option;
}

function appendPath(path: string, earlier?: string): string {
  return earlier === undefined ? path : earlier + delimiter + path;
}
