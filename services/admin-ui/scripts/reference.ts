import type { ClassMethod, CustomElementField } from "custom-elements-manifest";
import type { ElementDoc } from "./manifest.ts";

interface Item {
  name: string;
  description?: string;
  default?: string;
  inheritedFrom?: unknown;
}

/** The manual's page about the elements, as markdown. */
export function referenceOf(elements: ElementDoc[]): string {
  const shared = <Kind extends Item>(pick: (element: ElementDoc) => Kind[] | undefined): Kind[] => {
    const inherited = elements.flatMap((element) => pick(element) ?? []).filter((it) => it.inheritedFrom);
    return [...new Map(inherited.map((item) => [item.name, item])).values()];
  };
  const common = {
    events: repeated(elements.flatMap(({ events = [] }) => events)),
    parts: repeated(elements.flatMap(({ cssParts }) => own(cssParts))),
  };
  return [
    "<!-- `npm run generate` writes this page from the elements' JSDoc. -->",
    "# The elements",
    "[Put the editors in your own pages](../guides/embedding.md) shows how to load and style them, and [How the elements behave](embedding.md) has the rules.",
    table(
      ["Element", "Summary"],
      elements.map(({ tagName, description = "" }) => [
        `[\`<${tagName}>\`](#${tagName})`,
        description.split(/(?<=\.)\s/)[0] ?? "",
      ]),
    ),
    "## What they share",
    "Set an attribute or its property, at any time. Each element's section names those of these that it has.",
    properties(shared(fieldsOf)),
    described(
      "Part",
      shared(({ cssParts }) => cssParts),
    ),
    described(
      "CSS property",
      shared(({ cssProperties }) => cssProperties),
    ),
    "An element has these events and parts where its section names them.",
    described("Event", common.events),
    described("Part", common.parts),
    ...elements.flatMap((element) => section(element, common)),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function own<Kind extends Item>(items: Kind[] = []): Kind[] {
  return items.filter((it) => !it.inheritedFrom);
}

function isAmong(items: Item[], item: Item): boolean {
  return items.some(({ name, description }) => name === item.name && description === item.description);
}

/** The items that three or more elements describe in the same words: for each name, the commonest wording. */
function repeated(items: Item[]): Item[] {
  const uses = (item: Item): number => items.filter((other) => isAmong([item], other)).length;
  const rarestFirst = items.filter((item) => uses(item) >= 3).toSorted((a, b) => uses(a) - uses(b));
  const commonest = new Map(rarestFirst.map((item) => [item.name, item]));
  return [...new Set(items.map(({ name }) => name))].flatMap((name) => commonest.get(name) ?? []);
}

function section(element: ElementDoc, common: { events: Item[]; parts: Item[] }): string[] {
  const [events, parts] = [element.events ?? [], own(element.cssParts)];
  const shared = {
    properties: fieldsOf(element).filter((field) => field.inheritedFrom),
    events: events.filter((it) => isAmong(common.events, it)),
    parts: parts.filter((it) => isAmong(common.parts, it)),
  };
  const methods = (element.members ?? []).filter((member) => member.kind === "method");
  return [
    `## \`<${element.tagName}>\``,
    element.description ?? "",
    properties(own(fieldsOf(element))),
    Object.entries<Item[]>(shared)
      .filter(([, items]) => items.length > 0)
      .map(([kind, items]) => `Shared ${kind}: ${items.map(({ name }) => code(name)).join(", ")}.`)
      .join(" "),
    described("Method", methods.map(withSignature)),
    described(
      "Event",
      events.filter((it) => !isAmong(common.events, it)),
    ),
    described("Slot", element.slots ?? []),
    described(
      "Part",
      parts.filter((it) => !isAmong(common.parts, it)),
    ),
    described("CSS property", own(element.cssProperties)),
  ];
}

function fieldsOf({ members = [] }: ElementDoc): CustomElementField[] {
  return members.filter((member) => member.kind === "field");
}

function withSignature({ name, parameters = [], description }: ClassMethod): Item {
  return { name: `${name}(${parameters.map((it) => it.name).join(", ")})`, description };
}

function properties(fields: CustomElementField[]): string {
  return table(
    ["Property", "Attribute", "Type", "Meaning"],
    fields.map(({ name, attribute, type, readonly, description = "" }) => [
      code(name),
      attribute ? code(attribute.toLowerCase()) : "",
      code(type?.text.replace(/ \| undefined$/, "") ?? ""),
      readonly ? `${description} Read-only.` : description,
    ]),
  );
}

function described(kind: string, items: Item[]): string {
  return table(
    [kind, "Meaning"],
    items.map(({ name, description = "", default: unset }) => [
      name ? code(name) : "(default)",
      unset ? `${description} By default, ${code(unset)}.` : description,
    ]),
  );
}

function table(headings: string[], rows: string[][]): string {
  if (rows.length === 0) return "";
  const cell = (text: string): string => text.replace(/\s+/g, " ").replaceAll("|", "\\|");
  return [headings, headings.map(() => "---"), ...rows]
    .map((row) => `| ${row.map(cell).join(" | ")} |`)
    .join("\n");
}

function code(text: string): string {
  return text && `\`${text}\``;
}
