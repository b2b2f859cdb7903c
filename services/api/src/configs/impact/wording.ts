import { findIncludes } from "@reins/prompt/includes";

/** All that matters of a text that a write leaves alone: that it is there, and its words only if it names a snippet. */
export function unchangedWording(text: string | null): string | boolean {
  return text !== null && (findIncludes(text).length > 0 ? text : true);
}
