import {
  describeParameter,
  fitsParameter,
  isParameterName,
  PARAMETER_NAMES,
  type ParameterName,
} from "@reins/prompt/parameters";
import { childPointer, isGroup } from "@reins/settings";
import leven from "leven";
import { folded } from "./parse/field-names.ts";

export interface ParameterFault {
  /** A JSON Pointer into the parameters. */
  path: string;
  message: string;
}

/** What providers and other tools call them, where that is more than capitals and dashes. */
const OTHER_NAMES: Record<string, ParameterName> = {
  maxtokens: "maxOutputTokens",
  maxcompletiontokens: "maxOutputTokens",
  stop: "stopSequences",
  temp: "temperature",
  effort: "reasoningEffort",
  steps: "maxTurns",
  maxsteps: "maxTurns",
};

const BY_SPELLING = new Map<string, string>([
  ...[...PARAMETER_NAMES, "providerOptions"].map((name): [string, string] => [folded(name), name]),
  ...Object.entries(OTHER_NAMES),
]);

/** The parameter that a provider or another tool spells this way. */
export function parameterSpelt(spelling: string): ParameterName | undefined {
  const name = BY_SPELLING.get(folded(spelling));
  return name !== undefined && isParameterName(name) ? name : undefined;
}

/** The parameter whose name, in any provider's spelling, is the fewest letters away. */
export function nearestParameter(name: string): { name: string; distance: number } {
  const typed = folded(name.slice(0, 100));
  return [...BY_SPELLING]
    .map(([spelling, known]) => ({ name: known, distance: leven(typed, spelling) }))
    .reduce((nearest, next) => (next.distance < nearest.distance ? next : nearest));
}

/** What is wrong with the parameters that a blueprint or a layer sets. Null is allowed at any level. */
export function checkParameters(parameters: Record<string, unknown>): ParameterFault[] {
  return Object.entries(parameters)
    .slice(0, 100)
    .flatMap(([name, value]): ParameterFault[] => {
      const path = childPointer("", name);
      if (name === "providerOptions") return checkProviderOptions(value, path);
      if (!isParameterName(name)) {
        const message = `${JSON.stringify(name.slice(0, 100))} isn't a parameter. The nearest is "${nearestParameter(name).name}". An option that only one provider has goes under providerOptions.<provider>.`;
        return [{ path, message }];
      }
      if (value === null || fitsParameter(name, value)) return [];
      return [{ path, message: `The parameter "${name}" must be ${describeParameter(name)}.` }];
    });
}

function checkProviderOptions(providers: unknown, path: string): ParameterFault[] {
  const message =
    '"providerOptions" must hold an object for each provider, as in { "openai": { "store": true } }.';
  if (providers === null) return [];
  if (!isGroup(providers)) return [{ path, message }];
  const wrong = Object.keys(providers).find((name) => providers[name] !== null && !isGroup(providers[name]));
  return wrong === undefined ? [] : [{ path: childPointer(path, wrong), message }];
}
