import { readdirSync } from "node:fs";
import { hasShared, sharedPath } from "@reins/testkit";
import { z } from "zod";
import type { Values } from "../src/elements/schema-form/types.ts";
import { readReference } from "./form-fixture.ts";
import pydanticKinds from "./pydantic-kinds.json" with { type: "json" };

const tree = z.object({
  name: z.string(),
  get children() {
    return z.array(tree);
  },
  get next() {
    return tree.optional();
  },
});

const chain: z.ZodType = z.lazy(() => z.tuple([z.number(), chain.nullable()]));
const maze: z.ZodType = z.lazy(() => z.partialRecord(z.enum(["left", "right"]), maze));

const zodKinds = z.object({
  literals: z.union([z.literal("a").meta({ title: "First" }), z.literal("b")]),
  nullableEnum: z.enum(["a", "b"]).nullable(),
  both: z.intersection(z.object({ a: z.string() }), z.object({ b: z.number() })),
  byEnum: z.record(z.enum(["x", "y"]), z.number()),
  byName: z.record(z.string(), z.object({ weight: z.number().default(1) })),
  tuple: z.tuple([z.string(), z.number().optional()], z.boolean()),
  tree,
  chain,
  maze,
  moment: z.iso.datetime(),
  time: z.iso.time(),
  flag: z.stringbool(),
  json: z.json(),
  textOrNumber: z.union([z.string(), z.number()]).nullish(),
  open: z.object({ a: z.string() }).catchall(z.number()),
  result: z.discriminatedUnion("ok", [
    z.object({ ok: z.literal(true), text: z.string() }),
    z.object({ ok: z.literal(false) }),
  ]),
  retry: z.union([z.literal(false), z.object({ times: z.number().default(3) })]).default(false),
  source: z.union([z.object({ url: z.url() }), z.object({ filePath: z.string() })]),
  emails: z.array(z.email()),
  gaps: z.array(z.string().nullable()),
});

/** As Pydantic 2.13's `model_json_schema()` and Zod write them, for most types that each has. */
export const kinds = {
  pydantic: pydanticKinds as Values,
  zod: z.toJSONSchema(zodKinds, { io: "input" }) as Values,
  "zod draft-07": z.toJSONSchema(zodKinds, { io: "input", target: "draft-7" }) as Values,
};

export const referenceSchemas = (hasShared ? readdirSync(sharedPath("data/schemas")) : [])
  .filter((file) => file.endsWith(".schema.json"))
  .map((file) => ({
    name: file,
    schema: readReference(file) as Values,
    valid: (readReference(file.replace(".schema", ".values")) as { values: Values; verdict: string }[])
      .filter(({ verdict }) => verdict === "valid")
      .map(({ values }) => values),
  }));
