import SchemaBuilder, { BasePlugin, type PothosOutputFieldConfig, type SchemaTypes } from "@pothos/core";
import type { GraphQLFieldResolver } from "graphql";
import { checkStorable } from "../core/input.ts";

declare global {
  // oxlint-disable-next-line typescript/no-namespace -- Pothos is extended through this namespace.
  namespace PothosSchemaTypes {
    interface Plugins<Types extends SchemaTypes> {
      storableArguments: StorableArguments<Types>;
    }
  }
}

type Resolver<Types extends SchemaTypes> = GraphQLFieldResolver<unknown, Types["Context"], object>;

/**
 * Refuses, by name, an argument that PostgreSQL would choke on, before it can fail a query that other
 * callers share. Mutations check their own input, and refuse it in their payload.
 */
class StorableArguments<Types extends SchemaTypes> extends BasePlugin<Types> {
  override wrapResolve(resolver: Resolver<Types>, field: PothosOutputFieldConfig<Types>): Resolver<Types> {
    return field.kind === "Mutation" || Object.keys(field.args).length === 0 ? resolver : checked(resolver);
  }

  override wrapSubscribe(subscribe: Resolver<Types> | undefined): Resolver<Types> | undefined {
    return subscribe && checked(subscribe);
  }
}

function checked<Context>(
  resolver: GraphQLFieldResolver<unknown, Context, object>,
): GraphQLFieldResolver<unknown, Context, object> {
  return (parent, args, context, info) => {
    checkStorable(args);
    return resolver(parent, args, context, info);
  };
}

export const storableArguments = "storableArguments";

SchemaBuilder.registerPlugin(storableArguments, StorableArguments);
