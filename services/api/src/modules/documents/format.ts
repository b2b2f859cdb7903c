import type { Values } from "@reins/settings";
import { z } from "zod";
import { COMMIT_TYPES } from "../../core/commit-types.ts";
import type { AnyRecord, RecordKind } from "../../core/records.ts";
import type { DocumentSection } from "../../log/kind.ts";
import type { Kinds } from "../../log/kinds.ts";

// Documents are kept in people's repositories, so a key may be added, and none may change within a format.

export const FORMAT = 1;

/** Stands for a secret. It is the same on every server, and whatever the secret is. */
export const SECRET_MARK = { $secret: "hidden" };

export type Section = DocumentSection<AnyRecord> & { kind: RecordKind };

/** The mappings that kinds declare for themselves, under `global` or in each project. */
export function sectionsIn({ all }: Kinds, where: Section["in"]): Section[] {
  return all.flatMap(({ name, document }) =>
    Array.isArray(document)
      ? document.filter((it) => it.in === where).map((it) => ({ ...it, kind: name }))
      : [],
  );
}

/** How to read the objects whose keys are the user's own. */
export interface OpenObjects {
  keyed: <Value extends z.ZodType>(value: Value) => z.ZodType<Map<string, z.output<Value>>>;
  settings: z.ZodType<Values>;
}

export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = `The keys here are ${new Intl.ListFormat("en").format(Object.keys(shape))}.`;
  return z.strictObject(shape, { error: ({ code }) => (code === "unrecognized_keys" ? known : undefined) });
}

/** In YAML a key with nothing after it is null, which says as little as no key does. */
export function optional<Value extends z.ZodType>(
  value: Value,
  description: string,
): z.ZodOptional<z.ZodNullable<Value>> {
  return value.nullish().describe(description);
}

const text = (description: string): z.ZodOptional<z.ZodNullable<z.ZodString>> =>
  optional(z.string(), description);

// oxlint-disable-next-line typescript/explicit-function-return-type -- the types below are inferred from it
export function documentShape(kinds: Kinds, { keyed, settings }: OpenObjects) {
  const sections = (where: "global" | "project"): object =>
    Object.fromEntries(
      sectionsIn(kinds, where).map(({ key, value, description }) => [
        key,
        optional(keyed(value), description),
      ]),
    );
  const layer = {
    model: text("The model."),
    fallbackModels: optional(z.array(z.string()), "The models to try in turn. An empty list means none."),
    parameters: optional(
      settings,
      "What the model is called with, such as temperature. Null drops an inherited one.",
    ),
    instructions: text("Appended to the agent's prompt."),
  };
  const keepInherited = optional(
    z.boolean(),
    "Adds the instructions to the inherited ones instead of replacing them.",
  );
  const locks = optional(z.array(z.string()), "What nearer layers can't change, such as /model.");
  const allowedModels = optional(
    z.array(z.string()),
    "The only models that others than ADMIN may store in a project's layers.",
  );
  const agent = optional(
    fields({
      blueprint: z.string().describe("The blueprint's key."),
      profile: text("The profile's key. Without one, the default profile applies."),
      profileIsMissing: optional(
        z.boolean(),
        "The profile has been deleted, and the default applies until it exists again.",
      ),
    }),
    "The agent to run.",
  );
  const values = optional(keyed(settings), "Settings, by blueprint key.");
  const override = <Shape extends z.ZodRawShape>(
    more: Shape,
  ): z.ZodOptional<
    z.ZodNullable<z.ZodObject<{ agent: typeof agent } & typeof layer & Shape, z.core.$strict>>
  > => optional(fields({ agent, ...layer, ...more }), "What this scope sets. Null removes the override.");

  const profile = fields({
    isDefault: optional(z.boolean(), "Applies where no profile is chosen."),
    name: text("The agent's name with this profile."),
    description: text("The agent's description with this profile."),
    icon: text("A Lucide name."),
    translations: optional(
      keyed(fields({ name: text("The name."), description: text("The description.") })),
      "By language tag.",
    ),
    blueprintVersion: text("Holds the agent at this version: its hash, or a number such as v3."),
    ...layer,
    keepInherited,
    values: optional(settings, "The agent's settings."),
    locks,
  }).meta({ id: "profile" });
  const profiles = optional(keyed(keyed(profile.nullable())), "By blueprint key, and then by their own.");

  const list = fields({
    name: text("For people. Without it, the stored name stays."),
    workingDir: text("Where its tasks run."),
    defaultCommitType: text(`One of ${COMMIT_TYPES.join(", ")}.`),
    override: override({ keepInherited, values, locks }),
  });
  const task = fields({
    list: text("The key of the list that it is in."),
    title: text("For people."),
    override: override({ keepInherited, values }),
  });
  const project = fields({
    name: text("For people. Without it, the stored name stays."),
    override: override({ keepInherited, allowedModels, locks }),
    ...sections("project"),
    profiles,
    lists: optional(keyed(list.nullable()), "By key."),
    tasks: optional(keyed(task.nullable()), "By key."),
  });

  return fields({
    $schema: text("For editors. Reins ignores it."),
    format: z.literal(FORMAT).describe("The version of this format."),
    omits: optional(
      z.array(z.enum(["tasks", "globalInstructions"])),
      "What was left out of the export. Applying the document leaves that as it is.",
    ),
    global: optional(
      fields({
        override: override({ allowedModels, locks }),
        profiles,
        ...sections("global"),
      }),
      "What holds for every project.",
    ),
    projects: optional(keyed(project.nullable()), "By key."),
  });
}

type Entry<Keyed> = NonNullable<Keyed> extends Map<string, infer Value> ? NonNullable<Value> : never;

export type ConfigDocument = z.output<ReturnType<typeof documentShape>>;
export type GlobalEntry = NonNullable<ConfigDocument["global"]>;
export type ProjectEntry = Entry<ConfigDocument["projects"]>;
export type ProfileEntry = Entry<Entry<ProjectEntry["profiles"]>>;
export type OverrideEntry = NonNullable<Entry<ProjectEntry["lists"]>["override"]> &
  NonNullable<ProjectEntry["override"]>;

/** What is published for editors and validators. */
export function documentJsonSchema(kinds: Kinds): object {
  const keyed = (value: z.ZodType): z.ZodType => z.record(z.string(), value);
  const shape = documentShape(kinds, { keyed: keyed as OpenObjects["keyed"], settings: z.looseObject({}) });
  return z.toJSONSchema(shape.meta({ title: "Reins configuration" }), { target: "draft-7" });
}
