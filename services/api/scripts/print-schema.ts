import { writeFileSync } from "node:fs";
import { printSchema } from "graphql";
import { schema } from "../src/graphql/schema.ts";

writeFileSync(
  new URL("../../../packages/schema/schema.graphql", import.meta.url),
  `${printSchema(schema)}\n`,
);
