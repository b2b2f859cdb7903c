import { Refusal } from "../problems.ts";
import type { Passage } from "./split-document.ts";

/** The fields of Reins and of the other tools. Only these end a description. */
const knownKeys = new Set(
  `id name description icon color category tags model tools disallowedTools variables settings
  enabledByDefault contract permissionMode maxTurns skills mcpServers hooks memory background effort
  isolation initialPrompt argument-hint target infer handoffs agents mcp-servers metadata user-invocable
  disable-model-invocation mode temperature top_p steps maxSteps permission permissions prompt disable
  hidden kind display_name max_turns timeout_mins readonly is_background`.split(/\s+/),
);

export interface Entry {
  key: string;
  /** Everything after the colon, up to the next entry. */
  value: string;
  /** The line of the file on which it starts. */
  line: number;
}

/** Cuts front matter that isn't valid YAML into its `key: text` entries. */
export function cutIntoEntries({ text, line: firstLine }: Passage): Entry[] {
  const lines = text.split("\n");
  const inExample = exampleLines(lines);
  const entries: Entry[] = [];
  for (const [index, line] of lines.entries()) {
    const current = entries.at(-1);
    const next = entryStartingAt(line);
    if (next && (current?.key !== "description" || (knownKeys.has(next.key) && !inExample[index]))) {
      entries.push({ ...next, line: firstLine + index });
    } else if (current) {
      current.value += `\n${line}`;
    } else if (!/^\s*(#|$)/.test(line)) {
      throw new Refusal(
        "BAD_FRONT_MATTER",
        'The front matter is neither YAML nor "key: text" lines. Start this line with a field\'s name and a colon, not indented.',
        firstLine + index,
      );
    }
  }
  return entries;
}

function entryStartingAt(line: string): Omit<Entry, "line"> | null {
  const [head, , key] = /^(["']?)([\p{L}_$][\p{L}\p{N}_.$-]*)\1[ \t]*:/u.exec(line) ?? [];
  if (head === undefined || key === undefined) return null;
  const value = line.slice(head.length);
  // `tools:Read` is an entry, and `https://example.com` isn't.
  return /^\S/.test(value) && !knownKeys.has(key) ? null : { key, value };
}

/** Which lines start inside an example. One that is never closed doesn't count: it would swallow `tools`. */
function exampleLines(lines: string[]): boolean[] {
  const inside = lines.map(() => false);
  let openedAt: number | null = null;
  for (const [index, line] of lines.entries()) {
    for (const [tag] of line.matchAll(/<\/?example(?=[\s>])/g)) {
      if (tag === "<example") {
        openedAt ??= index;
      } else if (openedAt !== null) {
        inside.fill(true, openedAt + 1, index + 1);
        openedAt = null;
      }
    }
  }
  return inside;
}
