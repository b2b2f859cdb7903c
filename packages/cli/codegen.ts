import type { CodegenConfig } from "@graphql-codegen/cli";
import { hooks, operationsConfig } from "../../codegen.base.ts";

const config: CodegenConfig = {
  schema: "../schema/schema.graphql",
  hooks,
  documents: "src/**/*.graphql",
  config: operationsConfig,
  generates: { "src/generated/operations.ts": { plugins: ["typescript-operations", "typed-document-node"] } },
};

export default config;
