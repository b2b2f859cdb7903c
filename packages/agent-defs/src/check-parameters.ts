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

const MOST_OPTIONS = 100;
const LONGEST_NAME = 200;

/** As an option, one of these would get round a lock or a tool rule, or send the call or its key elsewhere. */
const RESERVED_OPTIONS = new Set(
  `model models fallbacks messages system prompt instructions input tools functions mcpservers websearchoptions plugins container stream
  apibase baseurl apikey headers extraheaders extrabody extraquery`.split(/\s+/),
);

function checkProviderOptions(providers: unknown, path: string): ParameterFault[] {
  const shape =
    '"providerOptions" must hold an object for each provider, as in { "openai": { "store": true } }.';
  if (providers === null) return [];
  if (!isGroup(providers)) return [{ path, message: shape }];
  let count = 0;
  for (const [provider, options] of Object.entries(providers)) {
    const names = isGroup(options) ? Object.keys(options) : [];
    count += Math.max(names.length, 1);
    if (count > MOST_OPTIONS || [provider, ...names].some((name) => name.length > LONGEST_NAME)) {
      const message = `"providerOptions" can hold ${MOST_OPTIONS} options, with names of up to ${LONGEST_NAME} characters.`;
      return [{ path, message }];
    }
    const at = childPointer(path, provider);
    if (options !== null && !isGroup(options)) return [{ path: at, message: shape }];
    const reserved = names.find((name) => RESERVED_OPTIONS.has(folded(name)));
    if (reserved === undefined) continue;
    const message = `${JSON.stringify(reserved)} can't be a provider's option, since it decides what is sent, or where to. Use the agent's own fields, or set it in your code.`;
    return [{ path: childPointer(at, reserved), message }];
  }
  return [];
}
