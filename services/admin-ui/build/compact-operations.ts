import { stripIgnoredCharacters } from "graphql";
import type { Plugin } from "vite";

const DOCUMENT = /new TypedDocumentString\(`([^`]*)`(?:, \{[^}]*\})?\)/g;

/** Ships each generated operation as a plain string without layout. A request needs no more than its text. */
export const compactOperations: Plugin = {
  name: "compact-operations",
  enforce: "pre",
  transform(code, id) {
    if (!id.includes("/generated/")) return;
    return code.replace(DOCUMENT, (_, text: string) => JSON.stringify(stripIgnoredCharacters(text)));
  },
};
