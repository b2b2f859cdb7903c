import { createHash } from "node:crypto";
import { execute, Kind, type GraphQLResolveInfo } from "graphql";
import type { Context } from "../features/context.ts";

/** Passes on only the events that this subscriber could tell apart, with their `revision` left aside. */
export async function* whenSelectionChanges<Event extends { revision: number }>(
  events: AsyncIterable<Event>,
  contextValue: Context,
  { schema, operation, fragments, variableValues }: GraphQLResolveInfo,
): AsyncGenerator<Event> {
  const document = { kind: Kind.DOCUMENT, definitions: [operation, ...Object.values(fragments)] } as const;
  let previous: string | undefined;
  for await (const event of events) {
    const rootValue = { ...event, revision: 0 };
    const selected = await execute({ schema, document, rootValue, contextValue, variableValues });
    const digest = createHash("sha256").update(JSON.stringify(selected)).digest("base64");
    if (digest !== previous) yield event;
    previous = digest;
  }
}
