import { getOwn, isObject, type Field, type Option } from "@reins/settings/form";

export function labelOf(field: Field, locale: string): string {
  return localized(field.hint("label"), locale) ?? field.title ?? inWords(String(field.place.key));
}

export function helpOf(field: Field, locale: string): string | undefined {
  return localized(field.hint("help"), locale) ?? localized(field.keyword("description"), locale);
}

/** A text, or the nearest of its translations. */
export function localized(text: unknown, locale: string): string | undefined {
  const translations = isObject(text) ? text : { en: text };
  const language = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];
  const keys = Object.keys(translations);
  const related = keys.filter((key) => language(key) === language(locale));
  return [locale, language(locale) ?? "", ...related, "en", ...keys]
    .map((key) => getOwn(translations, key))
    .find((found): found is string => typeof found === "string" && found !== "");
}

export function optionLabel({ value, title }: Option): string {
  return title ? titleInWords(title) : asText(value);
}

/** A class's name, such as `SelfHosted`, becomes words. Any other title stays as it was written. */
export function titleInWords(title: string): string {
  return /^([A-Z][a-z]+){2,}$/.test(title) ? inWords(title) : title;
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** `maxFiles` and `max_files` are both "Max files". */
export function inWords(name: string): string {
  const words = name
    .replace(/(\p{Ll}|\d)(\p{Lu})/gu, "$1 $2")
    .replace(/[_\s-]+/g, " ")
    .replace(/ \p{Lu}\p{Ll}/gu, (start) => start.toLowerCase())
    .trim();
  return words.charAt(0).toUpperCase() + words.slice(1) || JSON.stringify(name);
}
