import type { Message } from "@reins/prompt/fill";
import type { ModelParameters } from "@reins/prompt/parameters";
import { z } from "zod";
import { checkParameters } from "../check-parameters.ts";
import type { AgentOptions, Events, EventSpec, Registration } from "./types.ts";

type Options = AgentOptions<z.ZodObject, z.ZodObject>;

export function toRegistration(options: Options): Registration {
  const { settings, deployment, translations, startEvents, stopEvents, steps, ...rest } = options;
  const { messages, parameters, outputSchema, ...description } = rest;
  const { key } = options;

  function toEventSpecs(events: Events): EventSpec[] {
    return Object.entries(events).map(([name, schema]) => ({
      name,
      ...(schema.description !== undefined && { description: schema.description }),
      schema: toJsonSchema(key, `event "${name}"`, schema, "input"),
    }));
  }

  return {
    ...description,
    ...(messages && { messages: toMessages(key, messages) }),
    ...(parameters && { parameters: toParameters(key, parameters) }),
    ...(outputSchema && { outputSchema: toOutputSchema(key, outputSchema) }),
    ...(translations && {
      translations: Object.entries(translations).map(([locale, texts]) => ({ locale, ...texts })),
    }),
    // Described as output, every field with a default would be required.
    ...(settings && { settingsSchema: toJsonSchema(key, "settings", settings, "input") }),
    ...(startEvents && { startEvents: toEventSpecs(startEvents) }),
    ...(stopEvents && { stopEvents: toEventSpecs(stopEvents) }),
    ...(steps && { steps: Object.entries(steps).map(([name, step]) => ({ name, ...step })) }),
  };
}

function toJsonSchema(
  key: string,
  what: string,
  schema: z.core.$ZodType,
  io: "input" | "output",
): Record<string, unknown> {
  try {
    return { ...z.toJSONSchema(schema, { io }) };
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new TypeError(`Agent "${key}" can't describe its ${what} as JSON. ${reason}`, { cause });
  }
}

function toMessages(key: string, messages: NonNullable<Options["messages"]>): Message[] {
  return messages.map(({ role: typed, content }) => {
    const role = typed.toUpperCase();
    if (role === "USER" || role === "ASSISTANT") return { role, content };
    throw new TypeError(
      `Agent "${key}" has a message with the role "${typed}". Use "user" or "assistant", and give a system message as "prompt".`,
    );
  });
}

function toParameters(key: string, parameters: ModelParameters): Record<string, unknown> {
  const given = Object.fromEntries(Object.entries(parameters).filter(([, value]) => value !== undefined));
  const faults = checkParameters(given).map(({ message }) => message);
  if (faults.length > 0) throw new TypeError(`Agent "${key}" can't be defined. ${faults.join(" ")}`);
  return given;
}

function toOutputSchema(key: string, schema: NonNullable<Options["outputSchema"]>): Record<string, unknown> {
  // As output, an object is closed and a field with a default is required, as providers' strict modes ask.
  if (schema instanceof z.core.$ZodType) return toJsonSchema(key, "output", schema, "output");
  if (typeof schema !== "object" || Object.values(schema).some((value) => typeof value === "function")) {
    throw new TypeError(`Agent "${key}" needs a Zod 4 schema or a JSON Schema as its "outputSchema".`);
  }
  return { ...schema };
}
