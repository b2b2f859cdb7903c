import type { CodegenConfig } from "@graphql-codegen/cli";
import { scalars } from "../../codegen.base.ts";

const config: CodegenConfig = {
  schema: "schema.graphql",
  generates: {
    "src/generated/types.ts": {
      plugins: ["typescript"],
      config: { enumsAsTypes: true, strictScalars: true, scalars },
    },
  },
};

export default config;
