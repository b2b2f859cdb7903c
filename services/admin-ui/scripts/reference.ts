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
  return [
    "<!-- `npm run generate` writes this page from the elements' JSDoc. -->",
    "# The elements",
    "[Embedding the editors](../guides/embedding.md) says how to load, authorize, translate and style them.",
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
    ...elements.flatMap(section),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function section(element: ElementDoc): string[] {
  const own = <Kind extends Item>(items: Kind[] = []): Kind[] => items.filter((it) => !it.inheritedFrom);
  const shared = fieldsOf(element).filter((field) => field.inheritedFrom);
  const methods = (element.members ?? []).filter((member) => member.kind === "method");
  return [
    `## \`<${element.tagName}>\``,
    element.description ?? "",
    properties(own(fieldsOf(element))),
    shared.length > 0 ? `Shared: ${shared.map(({ name }) => code(name)).join(", ")}.` : "",
    described("Method", methods.map(withSignature)),
    described("Event", element.events ?? []),
    described("Slot", element.slots ?? []),
    described("Part", own(element.cssParts)),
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
