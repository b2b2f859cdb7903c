import { quote } from "./errors.ts";
import { badInput, checkLength, longText, overLimit, shortText, type Patch } from "./input.ts";
import { LIMITS } from "./limits.ts";
import type { Translation } from "./records.ts";

export interface TranslationInput {
  locale: string;
  name?: string | null;
  description?: string | null;
}

/** With each locale in its standard spelling, and without the entries that say nothing. */
export function readTranslations(sent: Patch<TranslationInput[]>): Patch<Translation[]> {
  if (sent == null) return sent;
  if (sent.length > LIMITS.translations) throw overLimit("/translations", `${LIMITS.translations} locales`);

  const seen = new Set<string>();
  const translations = sent.map((entry, index) => {
    const path = `/translations/${index}`;
    const locale = standardLocale(entry.locale, `${path}/locale`);
    if (seen.has(locale))
      throw badInput(`${path}/locale`, `repeats ${quote(locale)}. Give each locale once.`);
    seen.add(locale);
    return {
      locale,
      name: shortText(entry.name, `${path}/name`) ?? null,
      description: longText(entry.description, `${path}/description`) ?? null,
    };
  });
  return translations.filter(({ name, description }) => name !== null || description !== null);
}

function standardLocale(locale: string, path: string): string {
  checkLength(locale, LIMITS.keyCharacters, path);
  try {
    return new Intl.Locale(locale.trim().replaceAll("_", "-")).baseName;
  } catch {
    throw badInput(path, `is ${quote(locale)}, which isn't a language tag such as "de" or "fr-CH".`);
  }
}
