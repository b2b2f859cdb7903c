import SchemaBuilder, { BasePlugin, type PothosOutputFieldConfig, type SchemaTypes } from "@pothos/core";
import type { GraphQLFieldResolver } from "graphql";
import type { Context } from "./context.ts";

declare global {
  // oxlint-disable-next-line typescript/no-namespace -- Pothos is extended through this namespace.
  namespace PothosSchemaTypes {
    interface Plugins<Types extends SchemaTypes> {
      answerSize: AnswerSize<Types>;
    }
  }
}

/** Its name, and the work of resolving it. */
const BYTES_PER_FIELD = 64;
/** With its stack trace. */
const BYTES_PER_ERROR = 4096;

/** Charges each field to the answer's budget. Once that is spent the request is refused, and no field goes on. */
class AnswerSize<Types extends SchemaTypes> extends BasePlugin<Types> {
  override wrapResolve(
    resolver: GraphQLFieldResolver<unknown, Types["Context"], object>,
    { type }: PothosOutputFieldConfig<Types>,
  ): GraphQLFieldResolver<unknown, Types["Context"], object> {
    const isLeaf = (type.kind === "List" ? type.type : type).kind === "Scalar";
    return (parent, args, context, info) => {
      const { budget } = context as Context;
      if (budget.isSpent) return abandoned();
      const charged = (value: unknown): unknown => {
        const fields = Array.isArray(value) && !isLeaf ? value.length + 1 : 1;
        budget.spend(
          Math.max(fields * BYTES_PER_FIELD, String(info.path.key).length) + (isLeaf ? sizeOf(value) : 0),
        );
        return budget.isSpent ? abandoned() : value;
      };
      const failed = (error: unknown): unknown => {
        budget.spend(BYTES_PER_ERROR);
        if (budget.isSpent) return abandoned();
        throw error;
      };
      try {
        const value = resolver(parent, args, context, info);
        return value instanceof Promise ? value.then(charged, failed) : charged(value);
      } catch (error) {
        return failed(error);
      }
    };
  }
}

/** An error in its place would be built, formatted and sent once for each field that is left. */
function abandoned(): Promise<never> {
  return new Promise(() => undefined);
}

/** As it is sent: an escaped character takes up to six bytes. */
function sizeOf(value: unknown): number {
  return typeof value === "string" || typeof value === "object"
    ? Buffer.byteLength(JSON.stringify(value))
    : 0;
}

export const answerSize = "answerSize";

SchemaBuilder.registerPlugin(answerSize, AnswerSize);
