import { and, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { checkLength } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";

/** Matches when each word is in one of the texts, in any letter case. */
export function matchesSearch(search: string | null | undefined, texts: SQLWrapper[]): SQL | undefined {
  if (search == null) return undefined;
  checkLength(search, LIMITS.searchCharacters, "/search");
  const haystack = sql`concat_ws(' ', ${sql.join(texts, sql`, `)})`;
  const words = search.split(/\s+/).filter((word) => word !== "");
  return and(...words.map((word) => sql`${haystack} ~ ${anyCasePattern(word)}`));
}

/** Spells out each letter's cases, since ILIKE folds only ASCII in a database with the C locale. */
function anyCasePattern(text: string): string {
  return [...text]
    .map((character) => {
      const cases = new Set([character, character.toLowerCase(), character.toUpperCase()]);
      return `[${[...cases]
        .filter((it) => [...it].length === 1)
        .map(escaped)
        .join("")}]`;
    })
    .join("");
}

function escaped(character: string): string {
  return `\\U${(character.codePointAt(0) ?? 0).toString(16).padStart(8, "0")}`;
}

/** The names and descriptions in a column of translations, as one text. */
export function translatedText(translations: SQLWrapper): SQL {
  return sql`(select string_agg(concat_ws(' ', it ->> 'name', it ->> 'description'), ' ') from jsonb_array_elements(${translations}) it)`;
}
