import { isObject, type JsonObject } from "../json.ts";
import { valueAt } from "../pointer.ts";
import { isSchema, subschemas, type Located } from "./subschemas.ts";

// Relative ids need some base. Nothing is ever fetched from it.
const ROOT_URI = "reins://settings/schema";

export type Resolver = (reference: string, from: JsonObject) => Located | "remote" | "dangling";

/** Resolves references within one document, so the ids of two documents can't clash. */
export function createResolver(root: JsonObject): Resolver {
  const top: Located = { schema: root, pointer: "" };
  const byUri = new Map<string, Located>([[ROOT_URI, top]]);
  const bases = new Map<JsonObject, string>();

  function index(located: Located, outerBase: string): void {
    const { schema } = located;
    if (!isObject(schema)) return;
    const [address, idAnchor] = split(typeof schema.$id === "string" ? schema.$id : "");
    const base = absolute(address, outerBase) ?? outerBase;
    bases.set(schema, base);
    if (!byUri.has(base)) byUri.set(base, located);
    for (const anchor of [idAnchor, schema.$anchor, schema.$dynamicAnchor]) {
      if (typeof anchor === "string" && anchor !== "") byUri.set(`${base}#${anchor}`, located);
    }
    for (const child of subschemas(located)) index(child, base);
  }
  index(top, ROOT_URI);

  return (reference, from) => {
    const [address, fragment] = split(reference);
    const uri = absolute(address, bases.get(from) ?? ROOT_URI) ?? address;
    const resource = byUri.get(uri);
    if (!resource) return "remote";
    if (fragment !== "" && !fragment.startsWith("/")) return byUri.get(`${uri}#${fragment}`) ?? "dangling";
    // Generators write pointers from the root even beneath an `$id`, and not all of them escape a `%`.
    for (const { schema, pointer } of address === "" ? [resource, top] : [resource]) {
      for (const path of [decode(fragment), fragment]) {
        const target = valueAt(schema, path);
        if (isSchema(target)) return { schema: target, pointer: pointer + path };
      }
    }
    return "dangling";
  };
}

function split(reference: string): [address: string, fragment: string] {
  const hash = reference.indexOf("#");
  return hash < 0 ? [reference, ""] : [reference.slice(0, hash), reference.slice(hash + 1)];
}

function absolute(address: string, base: string): string | undefined {
  try {
    return address === "" ? base : new URL(address, base).href;
  } catch {
    return undefined;
  }
}

function decode(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
