const LANGUAGES = ["en", "de", "fr", "it"] as const;

export type Language = (typeof LANGUAGES)[number];
export type Message = readonly [en: string, de: string, fr: string, it: string];
export type Words = Record<string, string | number>;

export function languageOf(locale: string | null | undefined): Language {
  const [language] = (locale || navigator.language).toLowerCase().split(/[-_]/);
  return LANGUAGES.find((known) => known === language) ?? "en";
}

export function translate(message: Message, language: Language, words: Words = {}): string {
  const text = message[LANGUAGES.indexOf(language)] ?? message[0];
  return text.replace(/\{(\w+)\}/g, (_, name: string) => words[name]?.toLocaleString(language) ?? "");
}
