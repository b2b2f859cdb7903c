import type { ProfileRecord } from "./records.ts";

type Labels = Record<"name" | "description" | "icon", string>;

/** How an agent is presented: by its profiles, nearest first, and failing those by its blueprint. */
export interface Presentation {
  blueprint: Labels;
  profiles: Pick<ProfileRecord, keyof Labels | "translations">[];
}

export function displayText(
  { blueprint, profiles }: Presentation,
  field: "name" | "description",
  locale: string | null | undefined,
): string {
  const locales = fallbackLocales(locale);
  const texts = profiles.flatMap((profile) => [
    ...locales.map(
      (wanted) => profile.translations.find((it) => it.locale.toLowerCase() === wanted)?.[field],
    ),
    profile[field],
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
