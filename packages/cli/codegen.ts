import type { CodegenConfig } from "@graphql-codegen/cli";

const config: CodegenConfig = {
  schema: "../schema/schema.graphql",
  documents: "src/**/*.graphql",
  config: {
    // Strings spare every command the loading of the graphql package.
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
  generates: { "src/generated/operations.ts": { plugins: ["typescript-operations", "typed-document-node"] } },
};

export default config;
