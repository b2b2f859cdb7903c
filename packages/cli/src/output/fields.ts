import type { ReviewVerdict } from "../generated/operations.ts";
import { errorText, type RunError } from "./results.ts";

export const HIDDEN = "(hidden from this token)";

export const VERDICTS: Record<ReviewVerdict, string> = {
  APPROVE: "approved",
  REQUEST_CHANGES: "asked for changes",
  COMMENT: "commented",
};

/** The fields that hold an object or a list, and that `valueText` puts into words. */
export const WORDED_PATHS = ["/messages", "/error", "/review", "/trial"];

const MODEL_LISTS = ["/fallbackModels", "/allowedModels"];

/** Turns a JSON Pointer such as `/values/retries` into `values.retries`. */
export function fieldName(pointer: string): string {
  return pointer.slice(1).replaceAll("/", ".").replaceAll("~1", "/").replaceAll("~0", "~");
}

/** Formats the value of the field at `path`, with "(secret)" in place of each secret's placeholder. */
export function valueText(path: string, value: unknown): string {
  if (path === "/agent") {
    const { blueprintKey, profileKey } = value as { blueprintKey: string; profileKey?: string | null };
    return profileKey ? `${blueprintKey}, profile ${profileKey}` : blueprintKey;
  }
  if (path === "/error") return errorText(value as RunError);
  if (path === "/review") {
    const { author, verdict, comment } = value as {
      author: string;
      verdict: ReviewVerdict;
      comment: string | null;
    };
    return `${author} ${VERDICTS[verdict]}${comment === null ? "" : `: ${comment}`}`;
  }
  if (path === "/trial") {
    const { percent, guards, reason } = value as {
      percent: number;
      guards: { metric: string; tolerance: number }[];
      reason: string | null;
    };
    return (
      reason ??
      [`at ${percent}%`, ...guards.map(({ metric, tolerance }) => `guard ${metric}:${tolerance}`)].join(", ")
    );
  }
  if (MODEL_LISTS.includes(path) && Array.isArray(value)) return value.join(", ") || "(none)";
  if (path === "/messages" && Array.isArray(value)) {
    const messages = value as { role: string; content: string | null }[];
    return messages.map(({ role, content }) => `${role.toLowerCase()}: ${content ?? HIDDEN}`).join("\n");
  }
  // A setting keeps its quotes, so that "7" and 7 look different.
  if (typeof value === "string" && !path.startsWith("/values")) return value;
  return JSON.stringify(value).replace(/\{"\$secret":"[^"]*"\}/g, "(secret)");
}
