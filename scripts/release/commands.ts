import type { CommandUnknownOpts } from "@commander-js/extra-typings";
import { sortedSet, type Promises } from "./promises.ts";

export function commandPromises(program: CommandUnknownOpts): Promises {
  const offers: string[] = [];
  const demands: Record<string, string[]> = {};

  function visit(command: CommandUnknownOpts, name: string): void {
    offers.push(name, ...command.aliases().map((alias) => `${name} as ${alias}`));
    const demanded: string[] = (demands[name] = []);

    for (const [index, { required, variadic }] of command.registeredArguments.entries()) {
      const argument = `argument ${index + 1}`;
      offers.push(`${name} ${argument}`, ...(variadic ? [`${name} ${argument}, repeated`] : []));
      if (required) demanded.push(argument);
    }
    for (const { long, short, required, optional, mandatory, envVar, argChoices = [] } of command.options) {
      const flag = `${name} ${long}`;
      if (!required) offers.push(flag);
      if (required || optional) offers.push(`${flag} <value>`);
      if (short) offers.push(`${flag} as ${short}`);
      if (envVar) offers.push(`${flag} from ${envVar}`);
      offers.push(...argChoices.map((choice) => `${flag} ${choice}`));
      if (mandatory) demanded.push(`${long}`);
    }
    for (const child of command.commands) visit(child, `${name} ${child.name()}`);
  }

  visit(program, program.name());
  return { offers: sortedSet(offers), demands };
}
