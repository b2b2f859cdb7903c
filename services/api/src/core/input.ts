import { complaintAboutText } from "@reins/prompt/variable-values";
import { checkJsonLimits, childPointer, findInexactNumbers, INEXACT } from "@reins/settings";
import { quote, ReinsError } from "./errors.ts";
import { formatBytes, LIMITS } from "./limits.ts";

/** A field of an input: omitted keeps the stored value, and null clears it. */
export type Patch<Value> = Value | null | undefined;

export function patched<Value>(sent: Patch<Value>, stored: Value | null | undefined): Value | null {
  return sent === undefined ? (stored ?? null) : sent;
}

/** Refuses text that PostgreSQL can't hold, anywhere in an input. */
export function checkStorable(input: unknown): void {
  // A loop, since JSON from a caller can nest deeper than the call stack.
  const pending: [value: unknown, path: string][] = [[input, ""]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [value, path] = next;
    if (typeof value === "string") checkCharacters(value, path);
    if (typeof value !== "object" || value === null) continue;
    for (const [name, child] of Object.entries(value)) {
      checkCharacters(name, path);
      pending.push([child, childPointer(path, name)]);
    }
  }
}

function checkCharacters(text: string, path: string): void {
  const complaint = complaintAboutText(text);
  if (complaint) throw badInput(path, complaint);
}

export function badInput(path: string, complaint: string): ReinsError {
  return new ReinsError("BAD_USER_INPUT", `${quote(path.slice(1))} ${complaint}`, path);
}

export function overLimit(path: string, limit: string): ReinsError {
  return new ReinsError("LIMIT_EXCEEDED", `${quote(path.slice(1))} is over the limit of ${limit}.`, path);
}

export function checkLength(text: string, characters: number, path: string): void {
  // A character is one or two code units, which settles most texts without counting.
  if (text.length > characters && (text.length > 2 * characters || [...text].length > characters)) {
    throw overLimit(path, `${characters} characters`);
  }
}

/** For the key of a new record. */
export function checkKey(key: string, path: string): void {
  checkLength(key, LIMITS.keyCharacters, path);
  if (key.trim() === "") throw badInput(path, "can't be blank.");
  if (/\p{Cc}/u.test(key)) throw badInput(path, "can't contain a control character, such as a line break.");
}

/** Trimmed, and null when blank. */
export function shortText(sent: Patch<string>, path: string): Patch<string> {
  if (sent == null) return sent;
  checkLength(sent, LIMITS.shortTextCharacters, path);
  return sent.trim() || null;
}

/** Exactly as typed, and null when blank. */
export function longText(
  sent: Patch<string>,
  path: string,
  bytes: number = LIMITS.longTextBytes,
): Patch<string> {
  if (sent == null) return sent;
  if (Buffer.byteLength(sent) > bytes) throw overLimit(path, formatBytes(bytes));
  return sent.trim() === "" ? null : sent;
}

export function checkScope({
  project,
  list,
  task,
}: Partial<Record<"project" | "list" | "task", string | null>>): void {
  if (project == null && (list != null || task != null)) {
    throw badInput(
      "/project",
      "is needed with a list or a task, whose keys are unique only within a project.",
    );
  }
  // A task that is only read needn't exist, so nothing else would stop a long key from being cached.
  if (task != null && task.length > LIMITS.keyCharacters) checkKey(task, "/task");
}

export function checkJson(value: unknown, path: string): void {
  const limit = checkJsonLimits(value);
  if (limit !== null) throw overLimit(path, limit);
}

export function checkExactNumbers(value: unknown, path: string): void {
  const [inexact] = findInexactNumbers(value, path);
  if (inexact !== undefined) throw badInput(inexact, `${INEXACT}.`);
}

/** For a lease or a heartbeat. */
export function checkSeconds(seconds: number | null | undefined, path: string): void {
  if (seconds == null) return;
  if (seconds < 1) throw badInput(path, "must be at least 1.");
  if (seconds > LIMITS.seconds) throw overLimit(path, `${LIMITS.seconds} seconds (a week)`);
}
