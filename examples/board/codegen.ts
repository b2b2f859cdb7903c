import type { CodegenConfig } from "@graphql-codegen/cli";

const config: CodegenConfig = {
  schema: "node_modules/@reins/schema/schema.graphql",
  documents: "src/**/*.graphql",
  generates: {
    "src/generated/operations.ts": { plugins: ["typescript-operations", "typed-document-node"] },
  },
  config: {
    documentMode: "string",
    useTypeImports: true,
    strictScalars: true,
    scalars: {
      DateTime: "string",
      JSON: "unknown",
      JSONObject: "Record<string, unknown>",
      Revision: "number",
    },
  },
};

export default config;
