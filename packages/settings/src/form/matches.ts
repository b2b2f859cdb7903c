import type { Matcher } from "../patterns/matcher.ts";

/** A pattern that only the server can read, such as one in Python's spelling, is left for it to judge. */
export const matchesInBrowser: Matcher = ({ source }, text) => {
  try {
    return new RegExp(source, "u").test(text);
  } catch {
    return true;
  }
};
