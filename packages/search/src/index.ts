/** Matches one combining accent, in JavaScript and in PostgreSQL. The vowel signs of other scripts are no accents. */
export const ACCENT = "[\\u0300-\\u036f]";

const ACCENTS = new RegExp(ACCENT, "g");
/** Letters that Unicode doesn't take apart, as people type them without the key. */
const PLAIN: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };

/** The text without letter case and accents. */
export function foldForSearch(text: string): string {
  const bare = text.toLowerCase().normalize("NFD").replace(ACCENTS, "").normalize();
  return bare.replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter);
}

/** The folded words of a search. A match has all of them, in any order. */
export function searchWords(search: string): string[] {
  return [...new Set(foldForSearch(search).match(/\S+/g))];
}

export function hasWords(text: string, words: string[]): boolean {
  const folded = foldForSearch(text);
  return words.every((word) => folded.includes(word));
}
