import type { CodegenConfig } from "@graphql-codegen/cli";
import { hooks, operationsConfig } from "../../codegen.base.ts";

const config: CodegenConfig = {
  schema: "../../packages/schema/schema.graphql",
  hooks,
  config: operationsConfig,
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
