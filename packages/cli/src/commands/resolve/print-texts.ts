import type { ResolveQuery, SegmentFragment } from "../../generated/operations.ts";
import { HIDDEN } from "../../output/fields.ts";
import { print } from "../../output/print.ts";
import { printTable, type Row } from "../../output/table.ts";
import { layerName, setInText } from "./names.ts";

type Config = NonNullable<ResolveQuery["effectiveConfig"]>;

/** Prints the texts in the order in which a model gets them, if the cascade alone doesn't tell that. */
export function printTexts({ promptParts, messages, agent }: Config): void {
  const hasSnippets = promptParts.some(({ segments }) =>
    segments.some(({ snippetKey }) => snippetKey !== null),
  );
  if (!hasSnippets && messages.length === 0) return;
  const rows = [
    ...promptParts.flatMap(({ layer, segments }) =>
      rowsOf(layer.kind === "BLUEPRINT" ? "prompt" : "instructions", layerName(layer), segments),
    ),
    ...messages.flatMap(({ role, segments }) =>
      rowsOf(role.toLowerCase(), `blueprint ${agent?.blueprintKey}`, segments),
    ),
  ];
  print();
  printTable(["TEXT", "FROM", "SET IN", "WORDS"], rows);
}

function rowsOf(label: string, owner: string, segments: SegmentFragment[]): Row[] {
  return segments
    .filter(({ text }) => text?.trim() !== "")
    .map(({ text, snippetKey, isProjectText, ...source }, index) => ({
      cells: [
        index === 0 ? label : "",
        snippetKey === null ? owner : `${isProjectText ? "project's " : ""}snippet ${snippetKey}`,
        setInText(source),
        text?.trim() ?? HIDDEN,
      ],
    }));
}
