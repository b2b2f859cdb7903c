import assert from "node:assert/strict";
import MarkdownIt from "markdown-it";
import { examplesIn } from "../manual/examples.ts";

export type Step = { line: number } & (
  | { kind: "save" | "edit"; file: string; text: string }
  | { kind: "command"; command: string; shown: string[] }
  | { kind: "worker prints"; text: string }
  | { kind: "click" | "look"; label: string }
  | { kind: "type"; label: string; text: string }
);

/** All that the page asks of its reader, in order: its code blocks, and the items of its numbered lists. */
export function stepsIn(markdown: string): Step[] {
  const lines = markdown.split("\n");
  const blocks = examplesIn("tutorial.md", markdown).flatMap(({ line, language, text }): Step[] => {
    if (language === "console") return commandsIn(text, line);
    if (language === "text") return [{ line, kind: "worker prints", text }];
    const file = /`(\S+)`:$/.exec(lines[line - 3] ?? "")?.[1];
    assert(file, `The sentence before line ${line} must end with the name of a file.`);
    return [{ line, kind: language === "diff" ? "edit" : "save", file, text }];
  });
  const actions = new MarkdownIt()
    .parse(markdown, {})
    .filter(({ type, markup }) => type === "list_item_open" && markup === ".")
    .map(({ map }) => actionIn(lines[map?.[0] ?? 0] ?? "", (map?.[0] ?? 0) + 1));
  return [...blocks, ...actions].sort((a, b) => a.line - b.line);
}

function commandsIn(session: string, line: number): Step[] {
  assert(session.startsWith("$ "), `The block at line ${line} must start with a command.`);
  return session
    .split(/^\$ /m)
    .slice(1)
    .map((part) => {
      const [command = "", ...shown] = part.split("\n").filter((each) => each.trim());
      return { line, kind: "command", command, shown };
    });
}

function actionIn(item: string, line: number): Step {
  const [, verb, text = "", label = ""] =
    /^\d+\. (Click|Look at|Type `(.+)` into) \*\*(.+?)\*\*/.exec(item) ?? [];
  assert(verb, `Line ${line} must say what to click, to look at, or to type into.`);
  if (text) return { line, kind: "type", label, text };
  return { line, kind: verb === "Click" ? "click" : "look", label };
}
