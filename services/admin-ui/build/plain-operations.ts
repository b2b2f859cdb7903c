import type { Plugin } from "vite";

/** Ships each operation as a short plain string, so that the bundler can drop those that nothing sends. */
export const plainOperations: Plugin = {
  name: "plain-operations",
  enforce: "pre",
  transform(code, id) {
    if (!id.includes("/generated/")) return;
    const operation = /new TypedDocumentString\(`([^`]*)`.*?\) as /g;
    return code.replace(operation, (_, text: string) => `\`${compact(text)}\` as `);
  },
};

/** Drops the spaces that GraphQL doesn't need, outside strings. */
function compact(operation: string): string {
  return operation
    .replace(
      /("(?:\\.|[^"])*")|\s*([{}():,!=@])\s*|\s+/g,
      (_, text?: string, mark?: string) => text ?? mark ?? " ",
    )
    .trim();
}
