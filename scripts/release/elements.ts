import { sortedSet, type Promises } from "./promises.ts";

interface Feature {
  name: string;
  kind?: string;
  type?: { text: string };
  readonly?: boolean;
  reflects?: boolean;
}

const LISTS = {
  attributes: "attribute",
  members: "member",
  events: "event",
  slots: "slot",
  cssParts: "part",
  cssProperties: "style",
} as const;

type Declaration = { tagName?: string } & Partial<Record<keyof typeof LISTS, Feature[]>>;

export interface ElementManifest {
  modules: { declarations: Declaration[] }[];
}

export function elementPromises({ modules }: ElementManifest): Promises {
  const elements = modules.flatMap(({ declarations }) => declarations).filter(({ tagName }) => tagName);
  const offers = elements.flatMap((element) => [
    `<${element.tagName}>`,
    ...Object.entries(LISTS).flatMap(([list, word]) =>
      (element[list as keyof typeof LISTS] ?? []).flatMap((feature) =>
        describe(feature, `<${element.tagName}> ${feature.kind ?? word} ${feature.name}`),
      ),
    ),
  ]);
  return { offers: sortedSet(offers) };
}

/** Each member of a union has a line of its own, so that a type may be widened. */
function describe({ kind, type, readonly, reflects }: Feature, name: string): string[] {
  return [
    ...(type?.text.split(" | ").map((member) => `${name}: ${member}`) ?? [name]),
    ...(kind === "field" && !readonly ? [`${name} can be set`] : []),
    ...(reflects ? [`${name} reflects`] : []),
  ];
}
