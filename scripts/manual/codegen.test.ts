import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { scalars } from "../../codegen.base.ts";
import config from "../../examples/board/codegen.ts";
import { root } from "../pack/workspace.js";
import { examplesIn } from "./examples.ts";

const read = (file) => readFileSync(path.join(root, file), "utf8");

test("the manual's settings for GraphQL Code Generator are the board's", () => {
  const [{ text }] = examplesIn("codegen.md", read("docs/codegen.md"));
  expect(text).toBe(read("examples/board/codegen.ts"));
});

test("they map every scalar of the schema, as Reins's own packages do", () => {
  const inSchema = read("packages/schema/schema.graphql").match(/(?<=^scalar )\w+/gm);
  expect(Object.keys(config.config.scalars).sort()).toEqual(inSchema.sort());
  expect(config.config).toMatchObject({ strictScalars: true, scalars });
});
