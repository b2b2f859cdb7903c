import { childOf, isGroup, own, same, type Tree as Values } from "../../editing/tree.ts";

export interface ValuesPatch {
  set: Values;
  unset: string[];
}

/**
 * The patch that turns what a layer stores into what the form holds.
 *
 * A new tag makes the server replace a union's object, so all of that object is sent. Pass the schema:
 * without it, any changed text in a nested object has to be taken for a tag.
 */
export function valuesPatch(before: Values, after: Values, schema?: object | null): ValuesPatch {
  const tags = schema && possibleTags(schema);
  const unset: string[] = [];

  function compare(old: Values, now: Values, path: string, whole: boolean): Values {
    const pointer = (key: string): string => childOf(path, key);
    const isTag = (key: string): boolean =>
      tags ? tags.has(key) && !isGroup(now[key]) : path !== "" && typeof now[key] === "string";
    whole ||= Object.keys(now).some((key) => isTag(key) && !same(own(old, key), now[key]));
    unset.push(
      ...Object.keys(old)
        .filter((key) => own(now, key) === undefined)
        .map(pointer),
    );

    const changes = Object.entries(now).flatMap(([key, value]): [string, unknown][] => {
      const earlier = own(old, key);
      if (value === undefined || (!whole && same(earlier, value))) return [];
      if (!isGroup(earlier) || !isGroup(value)) return [[key, value]];
      const inner = compare(earlier, value, pointer(key), whole);
      // Unsetting an object's last key removes the object, so one that stays empty is set again.
      const needed = Object.keys(inner).length > 0 || Object.keys(value).length === 0;
      return needed ? [[key, inner]] : [];
    });
    return Object.fromEntries(changes);
  }

  return { set: compare(before, after, "", false), unset };
}

/** A tag is declared in each branch of its union, so at least twice, and lists its values. */
function possibleTags(schema: object): Set<string> {
  const [seen, tags] = [new Set<string>(), new Set<string>()];
  JSON.stringify(schema, (keyword, held: unknown) => {
    for (const [name, property] of keyword === "properties" && isGroup(held) ? Object.entries(held) : []) {
      if (
        ["const", "enum", "$ref", "allOf", "anyOf", "oneOf"].some(
          (key) => isGroup(property) && key in property,
        )
      )
        (seen.has(name) ? tags : seen).add(name);
    }
    return held;
  });
  return tags;
}
