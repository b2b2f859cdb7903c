import {
  describeParameter,
  fitsParameter,
  isParameterName,
  orderParameters,
  type LayerParameters,
  type ParameterName,
} from "@reins/prompt/parameters";
import { parsePointer, valueAt } from "@reins/settings";
import { checkParameters, nearestParameter, parameterSpelt } from "../check-parameters.ts";
import { Refusal, type Finding } from "../problems.ts";
import type { Fields, FrontMatter } from "./fields.ts";
import { findField, ignored, refuseInexactNumbers, type TypedField } from "./request-fields.ts";
import { withYamlTypes } from "./typed-texts.ts";
import { asText, isRecord } from "./values.ts";

/** A parameter that is a field of its own, as the other tools write them. */
export interface TopLevelParameter {
  key: string;
  name: ParameterName;
  value: unknown;
}

/** Beside `name` and `description`, these are likelier to mean something else. */
const TOO_VAGUE = new Set(["stop", "temp"]);

/** Throws a Refusal for a fault in `parameters`. One in another tool's field is a warning. */
export function readParameters(frontMatter: FrontMatter): {
  parameters: LayerParameters | null;
  warnings: Finding[];
} {
  const warnings: Finding[] = [];
  const field = findField(frontMatter, "parameters");
  const own = field && readOwnParameters(field, frontMatter);
  if (field && !own) {
    const reason = `It must hold the model's parameters by name, such as "temperature: 0.2", with no dash before them. If it lists what callers pass in, name those under "variables".`;
    warnings.push(ignored(field, reason));
  }

  const parameters: Fields = { ...own };
  for (const { key, name, value } of topLevelParameters(frontMatter.fields)) {
    const place = { key, line: frontMatter.lineOf([key]) };
    if (!fitsParameter(name, value)) {
      const reason = `As the parameter "${name}", it must be ${describeParameter(name)}. If it means something else, move it under "metadata".`;
      warnings.push(ignored(place, reason));
    } else if (!Object.hasOwn(parameters, name)) {
      parameters[name] = value;
    } else if (String(parameters[name]) !== String(value)) {
      warnings.push(ignored(place, `Another field sets the parameter "${name}". Remove one of them.`));
    }
  }
  return { parameters: Object.keys(parameters).length > 0 ? orderParameters(parameters) : null, warnings };
}

/** In the order in which they count. Their values may not fit. */
export function topLevelParameters(fields: Fields): TopLevelParameter[] {
  return (
    Object.entries(fields)
      .flatMap(([key, typed]): TopLevelParameter | [] => {
        const name = TOO_VAGUE.has(key.toLowerCase()) ? undefined : parameterSpelt(key);
        return name && typed !== null ? { key, name, value: parameterValue(name, typed) } : [];
      })
      // OpenCode has replaced `maxSteps` with `steps`.
      .sort((a, b) => Number(a.key === "maxSteps") - Number(b.key === "maxSteps"))
  );
}

/** Reads a value as loosely as other tools take it: a number in quotes, `High`, or one stop sequence alone. */
export function parameterValue(name: ParameterName, typed: unknown): unknown {
  if (name === "stopSequences") return typeof typed === "string" ? [typed] : typed;
  const text = asText(typed);
  if (text === null) return typed;
  return name === "reasoningEffort" ? text.toLowerCase() : Number(text);
}

/** Null if the field is plainly about something else, such as the agent's inputs. */
function readOwnParameters({ key, value }: TypedField, { lineOf, spellingOf }: FrontMatter): Fields | null {
  if (!isRecord(value)) return null;
  const parameters = withYamlTypes(value, [key], spellingOf) as Fields;
  const entries = Object.entries(parameters);
  if (entries.length > 0 && !entries.some(([name, child]) => looksLikeParameter(name, child))) return null;

  if (Array.isArray(value.stopSequences)) {
    parameters.stopSequences = value.stopSequences.map(
      (item: unknown, index) => spellingOf([key, "stopSequences", String(index)]) ?? item,
    );
  }
  refuseInexactNumbers(parameters, key, lineOf);
  const [fault] = checkParameters(parameters);
  if (!fault) return withoutEmptyProviders(parameters);
  const written = valueAt(parameters, fault.path);
  const isQuoted = typeof written === "string" && /^-?[\d.]+$/.test(written);
  throw new Refusal(
    "BAD_FIELD",
    fault.message + (isQuoted ? " Write it without quotes." : ""),
    lineOf([key, ...(parsePointer(fault.path) ?? [])]),
  );
}

/** The server drops these from a pushed file, which must get the same version as one in a catalog. */
function withoutEmptyProviders(parameters: Fields): Fields {
  const { providerOptions, ...others } = parameters;
  if (!isRecord(providerOptions)) return parameters;
  const kept = Object.entries(providerOptions).filter(
    ([, options]) => !isRecord(options) || Object.keys(options).length > 0,
  );
  return kept.length > 0 ? { ...others, providerOptions: Object.fromEntries(kept) } : others;
}

/** A short name is a letter away from many words, so there the value has to fit too. */
function looksLikeParameter(typed: string, value: unknown): boolean {
  const { name, distance } = nearestParameter(typed);
  if (distance > (typed.length > 8 ? 2 : 1)) return false;
  if (!isParameterName(name)) return true;
  // A sentence describes an input, as in `seed: the first page to crawl`.
  if (typeof value === "string" && /^[^\n:]*\w +\w+ +\w/.test(value)) return false;
  return (
    !isRecord(value) &&
    (typed === name || typed.length > 6 || fitsParameter(name, parameterValue(name, value)))
  );
}
