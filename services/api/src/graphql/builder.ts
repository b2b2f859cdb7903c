import SchemaBuilder from "@pothos/core";
import type { Context } from "./context.ts";
import { answerSize } from "./answer-size.ts";
import { readRights } from "./read-rights.ts";
import { storableArguments } from "./storable-arguments.ts";

type Both<Value> = { Input: Value; Output: Value };

interface Types {
  Context: Context;
  DefaultFieldNullability: false;
  Scalars: {
    ID: Both<string>;
    DateTime: Both<Date>;
    JSON: Both<unknown>;
    JSONObject: Both<Record<string, unknown>>;
    Revision: Both<number>;
  };
}

export type SchemaTypes = PothosSchemaTypes.ExtendDefaultTypes<Types>;

export const builder = new SchemaBuilder<Types>({
  defaultFieldNullability: false,
  plugins: [readRights, storableArguments, answerSize],
});

builder.queryType({ description: "Reads. A failure is a GraphQL error with `extensions.code`." });

builder.mutationType({
  description:
    "Writes. In every input an omitted field keeps its value, and null clears it. A refused write stores nothing, and says why in its payload's `errors`.",
});

builder.subscriptionType({ description: "Pushes, over a WebSocket that speaks `graphql-transport-ws`." });
