import type { Translation } from "./records.ts";

interface Labels<Text> {
  name: Text;
  description: Text;
  icon: Text;
  translations: Translation[];
}

/** How an agent is presented: by its profiles, nearest first, and failing those by its blueprint. */
export interface Presentation {
  blueprint: Labels<string>;
  profiles: Labels<string | null>[];
}

/** Just the labels, since a run keeps its presentation for good. */
export function labelsOf<Text>({ name, description, icon, translations }: Labels<Text>): Labels<Text> {
  return { name, description, icon, translations };
}

export function displayText(
  { blueprint, profiles }: Presentation,
  field: "name" | "description",
  locale: string | null | undefined,
): string {
  const locales = fallbackLocales(locale);
  const texts = [...profiles, blueprint].flatMap((labels) => [
    ...locales.map((wanted) => labels.translations.find((it) => it.locale.toLowerCase() === wanted)?.[field]),
    labels[field],
  ]);
  return texts.find((text) => text != null) ?? blueprint[field];
}

export function displayIcon({ blueprint, profiles }: Presentation): string {
  return profiles.find((profile) => profile.icon !== null)?.icon ?? blueprint.icon;
}

/** `de-CH` gives `de-ch`, then `de`. */
function fallbackLocales(locale: string | null | undefined): string[] {
  const subtags = locale?.toLowerCase().split(/[-_]/, 8) ?? [];
  return subtags.map((_, dropped) => subtags.slice(0, subtags.length - dropped).join("-"));
}
