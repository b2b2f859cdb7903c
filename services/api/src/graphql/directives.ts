import { DirectiveLocation, GraphQLDirective, specifiedDirectives } from "graphql";

/**
 * The usual directives. graphql-js also allows `@deprecated` on a directive's definition, and a client that doesn't
 * know that location, such as Python's gql, then can't read the schema.
 */
export const directives = specifiedDirectives.map(
  (directive) =>
    new GraphQLDirective({
      ...directive.toConfig(),
      locations: directive.locations.filter((it) => it !== DirectiveLocation.DIRECTIVE_DEFINITION),
    }),
);
