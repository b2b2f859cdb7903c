import type { Plugin } from "vite";

/** Ships each operation as a short plain string, so that the bundler can drop those that nothing sends. */
export const plainOperations: Plugin = {
  name: "plain-operations",
  enforce: "pre",
  transform(code, id) {
    if (!id.includes("/generated/")) return;
    const operation = /new TypedDocumentString\(`([^`]*)`.*?\) as /g;
    return code.replace(operation, (_, text: string) => `\`${text.replace(/\s+/g, " ").trim()}\` as `);
  },
};
