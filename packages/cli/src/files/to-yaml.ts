import { Document, visit } from "yaml";

/** No line is folded, so that an edit changes only its own. Words such as `no` are quoted for older parsers. */
export function toYaml(document: object): string {
  const yaml = new Document(document, { compat: "yaml-1.1", aliasDuplicateObjects: false });
  // The library loses spaces from blank text in a block, and from quoted text that it spreads over lines.
  visit(yaml, {
    Scalar(_key, scalar) {
      if (typeof scalar.value !== "string") return;
      // Without quotes, a no-break space or a merge key would be read as a slip or as syntax.
      if (scalar.value.trim() === "" || /^<<$|^[^\n]*\u00a0[^\n]*$/.test(scalar.value))
        scalar.type = "QUOTE_DOUBLE";
    },
  });
  return yaml.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}
