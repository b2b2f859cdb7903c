import { ACCENT, foldForSearch, hasWords, searchWords } from "@reins/search";
import { and, or, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { checkLength } from "../../core/input.ts";
import { groupBy } from "../../core/group-by.ts";
import { LIMITS } from "../../core/limits.ts";

/** Latin, Greek and Cyrillic, whose letters take accents, all lie below this code point. */
const END_OF_ALPHABETS = 0x2000;

interface Alphabets {
  byFolded: Map<string, string[]>;
  /** The letters that stand for two, such as ß. */
  ligatures: [pair: string, letters: string[]][];
}

/** Made for the first search, as folding every letter would hold up the server's start. */
let alphabets: Alphabets | undefined;

function foldAlphabets(): Alphabets {
  const letters = Array.from({ length: END_OF_ALPHABETS }, (_, code) => String.fromCodePoint(code));
  const changed = letters.filter((letter) => foldForSearch(letter) !== letter);
  const byFolded = groupBy(changed, foldForSearch);
  return { byFolded, ligatures: [...byFolded].filter(([folded]) => /^[a-z]{2}$/.test(folded)) };
}

/**
 * Matches when each word is in one of the texts, whatever its letter case and accents. `elsewhere` gives another
 * place for a word, such as a related row, and is handed the test for that word.
 */
export function matchesSearch(
  search: string | null | undefined,
  texts: SQLWrapper[],
  elsewhere?: (hasWord: (texts: SQLWrapper[]) => SQL) => SQL,
): SQL | undefined {
  if (search == null) return undefined;
  checkLength(search, LIMITS.searchCharacters, "/search");
  return and(
    ...searchWords(search).map((word) =>
      or(
        hasWord(texts, word),
        elsewhere?.((others) => hasWord(others, word)),
      ),
    ),
  );
}

/** As `matchesSearch`, for texts that are in memory. */
export function textsMatch(search: string | null | undefined, texts: (string | null)[]): boolean {
  if (search == null) return true;
  checkLength(search, LIMITS.searchCharacters, "/search");
  return hasWords(texts.join(" "), searchWords(search));
}

/** The pattern spells out each letter's forms, since ILIKE folds only ASCII under the C locale, and no accents. */
function hasWord(texts: SQLWrapper[], word: string): SQL {
  const known = (alphabets ??= foldAlphabets());
  const letters = [...word];
  const forms = letters.map((letter) => [
    letter,
    letter.toUpperCase(),
    ...(known.byFolded.get(letter) ?? []),
  ]);
  let haystack = sql`concat_ws(' ', ${sql.join(texts, sql`, `)})`;
  for (const [pair, ligatures] of known.ligatures) {
    // A word may start or end in the middle of a ligature.
    if (letters[0] === pair[1]) forms[0]?.push(...ligatures);
    if (letters.at(-1) === pair[0]) forms.at(-1)?.push(...ligatures);
    if (!word.includes(pair)) continue;
    for (const ligature of ligatures) haystack = sql`replace(${haystack}, ${ligature}, ${pair})`;
  }
  const patterns = letters.map((letter, index) => anyFormOf(letter, forms[index] ?? []));
  return sql`${haystack} ~ ${patterns.join(`${ACCENT}*`)}`;
}

function anyFormOf(letter: string, forms: string[]): string {
  const characters = forms.filter((form) => [...form].length === 1);
  const whole = `[${characters.map(escaped).join("")}]`;
  // Korean and Japanese may be stored taken apart, as macOS gives file names.
  const parts = [...letter.normalize("NFD")];
  return parts.length > 1 ? `(?:${whole}|${parts.map(escaped).join("")})` : whole;
}

function escaped(character: string): string {
  return `\\U${(character.codePointAt(0) ?? 0).toString(16).padStart(8, "0")}`;
}

/** The names and descriptions in a column of translations, as one text. */
export function translatedText(translations: SQLWrapper): SQL {
  return sql`(select string_agg(concat_ws(' ', it ->> 'name', it ->> 'description'), ' ') from jsonb_array_elements(${translations}) it)`;
}
