import type { CodegenConfig } from "@graphql-codegen/cli";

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
  documents: "src/**/*.graphql",
  // A module for each file of operations, so that a page downloads only those of its own elements.
  generates: {
    "src/": {
      preset: "near-operation-file",
      presetConfig: { folder: "generated", extension: ".ts" },
      plugins: ["typescript-operations", "typed-document-node"],
    },
  },
};

export default config;
