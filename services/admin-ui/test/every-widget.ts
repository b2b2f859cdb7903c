import type { ReinsSchemaForm } from "../src/elements/schema-form/schema-form.ts";
import { hinted, listOf, mapOf, objectOf, SECRET, TEXT, type FormDriver } from "./form-fixture.ts";

const branch = (kind: string, properties: Record<string, unknown>) =>
  objectOf({ kind: { const: kind }, ...properties }, { required: ["kind"] });

/** A form with one field of each kind. */
export const everyWidget = {
  schema: objectOf({
    name: TEXT,
    notes: hinted("textarea", TEXT),
    size: { type: "integer", default: 8, maximum: 100, "x-ui": { unit: "kB" } },
    heat: hinted("slider", { type: "number", minimum: 0, maximum: 1, default: 0.7 }, { step: 0.05 }),
    wait: hinted("duration", { type: "integer" }),
    agree: hinted("checkbox", { type: "boolean" }),
    stream: { type: "boolean" },
    region: { enum: ["eu", "us"] },
    tone: hinted("radio", { enum: ["formal", "brief"] }),
    channels: listOf({ enum: ["email", "chat"] }),
    tags: listOf(TEXT),
    day: { type: "string", format: "date" },
    tint: hinted("color", TEXT),
    badge: hinted("icon", TEXT),
    ranker: hinted("model", TEXT, { mode: "rerank" }),
    helper: hinted("agent", TEXT),
    greeting: hinted("localized", { ...mapOf(TEXT), propertyNames: { enum: ["de"] } }),
    token: SECRET,
    proxy: { anyOf: [objectOf({ host: TEXT }), { type: "null" }], default: null },
    cache: { oneOf: [branch("memory", {}), branch("disk", { folder: TEXT })] },
    hooks: listOf(objectOf({ url: TEXT })),
    headers: mapOf(TEXT),
    extra: {},
  }),
  models: [
    { name: "opus", label: "Opus", mode: "chat" },
    { name: "sorter", label: "Sorter", mode: "rerank" },
  ],
  agents: [{ key: "critic", name: "Critic" }],
};

export const everyValue = {
  name: "Desk",
  notes: "One\nTwo",
  size: 9,
  heat: 0.75,
  wait: 5_400_000,
  agree: true,
  stream: true,
  region: "eu",
  tone: "brief",
  channels: ["chat"],
  tags: ["red", "blue"],
  day: "2031-03-04",
  tint: "teal",
  badge: "bolt",
  ranker: "sorter",
  helper: "critic",
  greeting: { de: "Hallo" },
  token: "hush",
  proxy: { host: "gate" },
  cache: { kind: "disk", folder: "tmp" },
  hooks: [{ url: "hook" }],
  headers: { Team: "ops" },
  extra: [1],
};

export function offerIcons(form: FormDriver): Promise<void> {
  return form.element.evaluate((element: ReinsSchemaForm) => {
    const shapes = [["circle", { cx: "12", cy: "12", r: "9" }]];
    const icons = ["anchor", "bolt"].map((name) => ({ name, shapes }));
    element.searchIcons = (search) => Promise.resolve(icons.filter(({ name }) => name.includes(search)));
  });
}
