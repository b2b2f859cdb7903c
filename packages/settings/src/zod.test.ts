import { describe, expect, it } from "vitest";
import { z } from "zod";
import { checkWrite, prepareSchema } from "./validate.ts";

const a = z.strictObject({ kind: z.literal("a"), size: z.int().default(1) });
const b = z.strictObject({ kind: z.literal(["b", "c"]), name: z.string() });
const tree: z.ZodType = z.lazy(() =>
  z.strictObject({ name: z.string(), children: z.array(tree).default([]) }),
);

const kinds: Record<string, z.ZodType> = {
  integer: z.int().min(1).lt(10),
  step: z.number().multipleOf(0.1),
  text: z.string().min(1).max(3),
  affixes: z.string().startsWith("a").endsWith("c").includes("b"),
  lowercase: z.string().lowercase(),
  lookahead: z.string().regex(/^(?!a)\w+$/),
  "unicode class": z.string().regex(/^\p{L}+$/u),
  email: z.email(),
  url: z.url(),
  uuid: z.uuid(),
  guid: z.guid(),
  emoji: z.emoji(),
  base64: z.base64(),
  ulid: z.ulid(),
  e164: z.e164(),
  hostname: z.hostname(),
  ipv4: z.ipv4(),
  ipv6: z.ipv6(),
  cidrv4: z.cidrv4(),
  date: z.iso.date(),
  time: z.iso.time(),
  datetime: z.iso.datetime(),
  "local datetime": z.iso.datetime({ local: true, offset: true }),
  duration: z.iso.duration(),
  template: z.templateLiteral([z.number(), z.enum(["px", "em"])]),
  literals: z.literal(["a", 1, true, null]),
  "numeric enum": z.enum({ one: 1, two: 2 }),
  "nullable enum": z.enum(["a", "b"]).nullable(),
  "default inside nullable": z.string().default("a").nullable(),
  "scalar union": z.union([z.int().min(2), z.literal("a"), z.boolean()]),
  "overlapping union": z.union([z.string().max(1), z.email(), z.int(), z.number().max(1)]),
  xor: z.xor([z.string().max(2), z.string().min(2)]),
  never: z.never().optional(),
  unknown: z.unknown().optional(),
  json: z.json(),
  list: z.array(z.int()).min(1).max(2),
  "union of lists": z.union([z.array(z.int()), z.array(z.string())]),
  tuple: z.tuple([z.string(), z.int()]),
  "empty tuple": z.tuple([]),
  "tuple with a rest": z.tuple([z.string()], z.int()),
  "tuple with an optional": z.tuple([z.string(), z.int().optional()]),
  record: z.record(z.string(), z.int()),
  "record with enum keys": z.record(z.enum(["size", "name"]), z.int()),
  "record with enum keys and defaults": z.record(z.enum(["size", "name"]), z.int().default(1)).optional(),
  "partial record": z.partialRecord(z.enum(["size", "name"]), z.int()),
  "record with patterned keys": z.record(z.string().regex(/^s/), z.int()),
  "record with numeric keys": z.record(z.int(), z.int()),
  "record with numeric literal keys": z.partialRecord(z.literal([1, 2]), z.int()),
  catchall: z.object({ name: z.string() }).catchall(z.int()),
  loose: z.looseObject({ name: z.string() }),
  empty: z.strictObject({}),
  discriminated: z.discriminatedUnion("kind", [a, b]),
  "nullable discriminated": z.discriminatedUnion("kind", [a, b]).nullable(),
  "discriminated by a boolean": z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal(true), size: z.int() }),
    z.strictObject({ kind: z.literal(false) }),
  ]),
  "nested discriminated": z.discriminatedUnion("kind", [
    a,
    z.discriminatedUnion("name", [
      z.strictObject({ kind: z.literal("b"), name: z.literal("a") }),
      z.strictObject({ kind: z.literal("b"), name: z.literal("b"), size: z.int() }),
    ]),
  ]),
  "optional tag": z.discriminatedUnion("kind", [a.partial({ kind: true }), b]),
  "default tag": z.discriminatedUnion("kind", [a.extend({ kind: z.literal("a").default("a") }), b]),
  "tags or text": z.union([a, b, z.string()]),
  "untagged objects": z.union([
    z.strictObject({ size: z.int().max(1), left: z.int().default(0) }),
    z.strictObject({ size: z.int(), right: z.int().default(0) }),
    z.strictObject({ name: z.string() }),
  ]),
  "object or record": z.union([z.strictObject({ name: z.string() }), z.record(z.string(), z.int())]),
  intersection: z.intersection(z.strictObject({ name: z.string() }), z.strictObject({ size: z.int() })),
  "intersection with a union": z.intersection(
    z.discriminatedUnion("kind", [a, b]),
    z.strictObject({ left: z.int().optional() }),
  ),
  "intersection of scalars": z.intersection(z.number().min(1), z.int()),
  lazy: tree,
  "named definition": z.array(a.meta({ id: "a/b ~c%" })),
  readonly: z.array(z.string()).readonly(),
  pipe: z.string().transform((text) => text.length),
};

const samples: unknown[] = [
  ...[undefined, null, true, false, 0, 1, 2, 10, -1, 0.3, 0.35, 1.5],
  ...["", "a", "b", "ab", "abc", "ABC", "äö", "12px", "1.5em", "😀", "YQ==", "+41441234567"],
  ...["me@example.com", "me@", "https://example.com/a?b#c", "https://bücher.example/ä ö", "example.com"],
  ...[
    "123e4567-e89b-42d3-a456-426614174000",
    "123e4567-e89b-f2d3-0456-426614174000",
    "01ARZ3NDEKTSV4RRFFQ69G5FAV",
  ],
  ...["192.0.2.1", "192.0.2.256", "192.0.2.0/24", "2001:db8::1", "2024-02-29", "2023-02-29"],
  ...[
    "10:30",
    "10:30:15.5",
    "25:00:00",
    "2024-02-29T10:30:00Z",
    "2024-02-29T10:30",
    "2024-02-29T10:30:00+02:00",
  ],
  ...["PT1.5S", "P1W", "P1Y2M3DT4H", "P", "PT"],
  ...[[], [1], [1, 2, 3], ["a"], ["a", 1], ["a", 1, 2], ["a", "b"], [{ kind: "a" }], [{ kind: "b" }]],
  ...[
    {},
    { size: 1 },
    { size: 2 },
    { size: "a" },
    { name: "a" },
    { name: 1, size: 1 },
    { name: "a", size: 1 },
  ],
  ...[
    { 1: 1 },
    { 3: 1 },
    { 1.5: 1 },
    { kind: "a" },
    { kind: "a", name: "a" },
    { kind: "a", left: 1 },
    { kind: "z" },
  ],
  ...[{ kind: "b" }, { kind: "c", name: "a" }, { kind: "b", name: "b" }, { kind: "b", name: "b", size: 1 }],
  ...[{ kind: true, size: 1 }, { kind: false }, { kind: false, size: 1 }],
  ...[
    { name: "a", children: [{ name: "b", children: [{ name: "c" }] }] },
    { name: "a", children: [{}] },
  ],
];

describe.each(["draft-2020-12", "draft-07"] as const)("a schema that Zod wrote as %s", (target) => {
  it.each(Object.entries(kinds))("accepts what Zod does: %s", (_, kind) => {
    const settings = z.object({ field: kind });
    const { schema, errors } = prepareSchema(z.toJSONSchema(settings, { io: "input", target }));
    expect(errors).toEqual([]);
    const disagreements = samples.filter((field) => {
      const set = field === undefined ? {} : { field };
      const write = checkWrite(schema, [], {}, { set });
      return settings.safeParse(set).success !== (write.errors.length + write.warnings.length === 0);
    });
    expect(disagreements).toEqual([]);
  });
});
