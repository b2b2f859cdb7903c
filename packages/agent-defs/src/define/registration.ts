import { z } from "zod";
import type { AgentOptions, Events, EventSpec, Registration } from "./types.ts";

export function toRegistration(options: AgentOptions<z.ZodObject, z.ZodObject>): Registration {
  const { settings, deployment, translations, startEvents, stopEvents, steps, ...description } = options;

  function toJsonSchema(schema: z.ZodType, what: string): Record<string, unknown> {
    try {
      // Described as output, every field with a default would be required.
      return { ...z.toJSONSchema(schema, { io: "input" }) };
    } catch (cause) {
      const reason = (cause as Error).message;
      throw new TypeError(`Agent "${options.key}" can't describe its ${what} as JSON. ${reason}`, { cause });
    }
  }

  function toEventSpecs(events: Events): EventSpec[] {
    return Object.entries(events).map(([name, schema]) => ({
      name,
      ...(schema.description !== undefined && { description: schema.description }),
      schema: toJsonSchema(schema, `event "${name}"`),
    }));
  }

  return {
    ...description,
    ...(translations && {
      translations: Object.entries(translations).map(([locale, texts]) => ({ locale, ...texts })),
    }),
    ...(settings && { settingsSchema: toJsonSchema(settings, "settings") }),
    ...(startEvents && { startEvents: toEventSpecs(startEvents) }),
    ...(stopEvents && { stopEvents: toEventSpecs(stopEvents) }),
    ...(steps && { steps: Object.entries(steps).map(([name, step]) => ({ name, ...step })) }),
  };
}
