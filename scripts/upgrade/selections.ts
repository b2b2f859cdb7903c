import { buildSchema, getNamedType, isObjectType, isRequiredArgument, type GraphQLObjectType } from "graphql";

/** Gives a function that selects every field of a type, with records by their ids and without pages. */
export function selectionsOf(sdl: string): (type: string) => string {
  const schema = buildSchema(sdl);
  const isRecord = (type: GraphQLObjectType): boolean =>
    type.getInterfaces().some(({ name }) => name === "Node");

  function select(parent: GraphQLObjectType): string {
    const fields = Object.values(parent.getFields()).flatMap(({ name, args, type }) => {
      const named = getNamedType(type);
      if (args.some(isRequiredArgument) || named.name.endsWith("Connection")) return [];
      if (!isObjectType(named)) return name;
      return `${name} { ${isRecord(named) ? "id" : select(named)} }`;
    });
    return fields.join(" ");
  }
  return (type) => select(schema.getType(type) as GraphQLObjectType);
}
