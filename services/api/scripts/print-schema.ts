import { writeFileSync } from "node:fs";
import { printSchema } from "graphql";
import { documentJsonSchema } from "../src/modules/documents/format.ts";
import { kinds, schema } from "../src/modules/index.ts";

writeFileSync(
  new URL("../../../packages/schema/schema.graphql", import.meta.url),
  `${printSchema(schema)}\n`,
);
writeFileSync(
  new URL("../../../packages/schema/config.schema.json", import.meta.url),
  `${JSON.stringify(documentJsonSchema(kinds), null, 2)}\n`,
);
