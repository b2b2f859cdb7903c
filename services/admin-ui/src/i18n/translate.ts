import { addedMessages } from "./added-messages.ts";
import { BUILT_IN } from "./languages.ts";

export type MessageTable = Record<string, readonly [en: string, de: string, fr: string, it: string]>;
export type Placeholders = Record<string, string | number>;
export type Translate<Table> = (key: keyof Table & string, words?: Placeholders) => string;

/** The nearest language to a locale that has messages. */
export function languageOf(locale: string | null | undefined): string {
  const wanted = tagsOf(locale || navigator.language);
  return wanted.find((tag) => addedMessages.has(tag) || BUILT_IN.includes(tag)) ?? "en";
}

/** As `languageOf`, but a locale of that language keeps its region: `en-GB` writes other dates than `en`. */
export function regionalLanguageOf(locale: string | null | undefined): string {
  const language = languageOf(locale);
  const [tag = "", base] = tagsOf(locale || navigator.language);
  // `Intl` throws on a malformed tag, and a page's `lang` may be one.
  return base === language && /^\w+-([a-z]{2}|\d{3})$/.test(tag) ? new Intl.Locale(tag).baseName : language;
}

export function translator<Table extends MessageTable>(
  table: Table,
  language: () => string,
): Translate<Table> {
  return (key, words = {}) => {
    const tag = language();
    const choices = [...tagsOf(tag), "en"].map(
      (it) => addedMessages.get(it)?.[key] ?? table[key]?.[BUILT_IN.indexOf(it)],
    );
    const text = choices.find((choice) => choice !== undefined) ?? key;
    return text.replace(/\{(\w+)\}/g, (_, name: string) => words[name]?.toLocaleString(tag) ?? "");
  };
}

/** A locale, then its language alone. */
function tagsOf(locale: string): string[] {
  const tag = locale.toLowerCase().replaceAll("_", "-");
  return [tag, tag.replace(/-.*/, "")];
}
