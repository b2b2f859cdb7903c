import type { CodegenConfig } from "@graphql-codegen/cli";

const plugins = ["typescript-operations", "typed-document-node"];

const config: CodegenConfig = {
  schema: "../../packages/schema/schema.graphql",
  config: {
    // Strings keep the graphql package out of the browser.
    documentMode: "string",
    useTypeImports: true,
    strictScalars: true,
    scalars: {
      ID: "string",
      DateTime: "string",
      JSON: "unknown",
      JSONObject: "Record<string, unknown>",
      Revision: "number",
    },
  },
  // Two files, so that a host page doesn't download the console's operations.
  generates: {
    "src/generated/elements.ts": { documents: ["src/**/*.graphql", "!src/console/**"], plugins },
    "src/generated/console.ts": { documents: "src/console/**/*.graphql", plugins },
  },
};

export default config;
