import type { CodegenConfig } from "@graphql-codegen/cli";
import { hooks, scalars } from "../../codegen.base.ts";

const config: CodegenConfig = {
  schema: "schema.graphql",
  hooks,
  generates: {
    "src/generated/types.ts": {
      plugins: ["typescript"],
      config: { enumsAsTypes: true, strictScalars: true, scalars },
    },
  },
};

export default config;
