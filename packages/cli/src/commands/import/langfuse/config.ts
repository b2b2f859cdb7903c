// A prompt's `config` is any JSON. This reads the names that Langfuse's manual and the providers' SDKs use in it.
import { looksLikeJsonSchema, parameterSpelt, parameterValue } from "@reins/agent-defs/internal";
import { describeParameter, fitsParameter, orderParameters } from "@reins/prompt/parameters";
import { z } from "zod";

const Fields = z.record(z.string(), z.unknown());
const ModelName = z.string().trim().min(1);
const ResponseFormat = z.union([
  z.object({ json_schema: z.looseObject({ schema: Fields }) }).transform(({ json_schema }) => json_schema),
  z.looseObject({ schema: Fields }),
]);

const MODEL = /^model(_?name)?$/i;
const FALLBACKS = /^fallback(s|_?models)$/i;
const SCHEMA = /^(response_?format|((json|output|response)_?)?schema)$/i;
const GROUP = /^(model_?)?(param(eter)?s|kwargs|config)$/i;

/** An agent file's fields. */
interface ModelCall {
  model?: string;
  fallbackModels?: string[];
  parameters?: Record<string, unknown>;
  outputSchema?: Record<string, unknown>;
}

export function readConfig(config: unknown): { fields: ModelCall; notes: string[] } {
  const entries = entriesOf(config ?? {}, "config");
  if (!entries) return { fields: {}, notes: ["config is left out, since it isn't an object."] };

  const call: ModelCall = {};
  const notes: string[] = [];
  const unknown: string[] = [];
  const parameters: Record<string, unknown> = {};
  for (const { path, key, value } of entries) {
    const parameter = parameterSpelt(key);
    const model = MODEL.test(key) && ModelName.safeParse(value).data;
    const fallbacks = FALLBACKS.test(key) && z.array(ModelName).safeParse(value).data;
    const format = SCHEMA.test(key) && readFormat(value);
    if (parameter && !Object.hasOwn(parameters, parameter)) {
      const read = parameterValue(parameter, value);
      if (fitsParameter(parameter, read)) parameters[parameter] = read;
      else notes.push(`${path} is left out, since it isn't ${describeParameter(parameter)}.`);
    } else if (model && !call.model) {
      call.model = model;
    } else if (fallbacks && !call.fallbackModels) {
      call.fallbackModels = fallbacks;
    } else if (format && !call.outputSchema) {
      call.outputSchema = format.schema;
      if (format.others.length > 0)
        notes.push(`${path} keeps its schema, and loses ${format.others.join(", ")}.`);
    } else {
      unknown.push(path);
    }
  }
  if (unknown.length > 0) {
    notes.push(
      `Left out: ${unknown.join(", ")}. A provider's option goes under parameters.providerOptions, a value of your own under settings, and a tool's definition in your code.`,
    );
  }
  const { model, fallbackModels, outputSchema } = call;
  const ordered = Object.keys(parameters).length > 0 ? orderParameters(parameters) : undefined;
  return { fields: { model, fallbackModels, parameters: ordered, outputSchema }, notes };
}

/** The entries that are set, with those of a group such as `model_params` among them. Null if it is no object. */
function entriesOf(config: unknown, parent: string): { path: string; key: string; value: unknown }[] | null {
  const fields = Fields.safeParse(config).data;
  if (!fields) return null;
  return Object.entries(fields).flatMap(([key, value]) => {
    if (value === null) return [];
    const path = `${parent}.${key}`;
    return (GROUP.test(key) && entriesOf(value, path)) || { path, key, value };
  });
}

/** A JSON Schema, alone or inside one of OpenAI's wrappers. `others` names what else the wrapper says. */
function readFormat(value: unknown): { schema: Record<string, unknown>; others: string[] } | null {
  const {
    schema,
    type: _type,
    ...others
  } = ResponseFormat.safeParse(value).data ?? { schema: value, type: null };
  const isMode =
    looksLikeJsonSchema(schema) && ["json_object", "json_schema", "text"].includes(String(schema.type));
  return looksLikeJsonSchema(schema) && !isMode ? { schema, others: Object.keys(others) } : null;
}
