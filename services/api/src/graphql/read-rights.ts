import SchemaBuilder, { BasePlugin, type PothosOutputFieldConfig, type SchemaTypes } from "@pothos/core";
import type { GraphQLFieldResolver } from "graphql";
import { requireAbility, type Viewer } from "../core/access.ts";

declare global {
  // oxlint-disable-next-line typescript/no-namespace -- Pothos is extended through this namespace.
  namespace PothosSchemaTypes {
    interface Plugins<Types extends SchemaTypes> {
      readRights: ReadRights<Types>;
    }
  }
}

type Resolver<Types extends SchemaTypes> = GraphQLFieldResolver<unknown, Types["Context"], object>;

/** The types through which everything else is reached, with those of their fields that any role may ask for. */
const OPEN_FIELDS: Record<string, string[] | undefined> = {
  Query: ["viewer", "project", "projects", "tokens", "node", "revision"],
  Subscription: [],
  Project: ["id", "key", "name", "revision"],
};

/** Asks for the right to read, which a PROVISIONER lacks. A field that is added later is closed to it. */
class ReadRights<Types extends SchemaTypes> extends BasePlugin<Types> {
  override wrapResolve(resolver: Resolver<Types>, field: PothosOutputFieldConfig<Types>): Resolver<Types> {
    return OPEN_FIELDS[field.parentType]?.includes(field.name) === false ? guarded(resolver) : resolver;
  }

  override wrapSubscribe(subscribe: Resolver<Types> | undefined): Resolver<Types> | undefined {
    return subscribe && guarded(subscribe);
  }
}

function guarded<Context>(
  resolver: GraphQLFieldResolver<unknown, Context, object>,
): GraphQLFieldResolver<unknown, Context, object> {
  return (parent, args, context, info) => {
    requireAbility((context as { viewer: Viewer }).viewer, "read");
    return resolver(parent, args, context, info);
  };
}

export const readRights = "readRights";

SchemaBuilder.registerPlugin(readRights, ReadRights);
