import type { SettingsIssue, SettingsSchema } from "@reins/settings";
import { prepareSchema } from "@reins/settings/validate";
import { isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import { Refusal, type Finding } from "../problems.ts";
import { lineOfField } from "./front-matter.ts";
import type { Passage } from "./split-document.ts";

/** Throws a Refusal if `settings` is there and isn't a usable schema. */
export function readSettings(
  settings: unknown,
  frontMatter: Passage,
): { schema: SettingsSchema | null; warnings: Finding[] } {
  if (settings == null) return { schema: null, warnings: [] };
  const { schema, errors, warnings } = prepareSchema(settings);
  const [error, ...others] = errors;
  if (error) {
    const more = others.length > 0 ? ` After this, ${others.length} more to mend.` : "";
    throw new Refusal("BAD_SCHEMA", error.message + more, lineOfIssue(frontMatter, error));
  }
  return {
    schema,
    warnings: warnings.map((issue) => ({
      code: "HIDDEN_REQUIRED",
      message: issue.message,
      line: lineOfIssue(frontMatter, issue),
    })),
  };
}

/** The line of the deepest part of the issue's pointer that the text has. */
function lineOfIssue(frontMatter: Passage, { path }: SettingsIssue): number | null {
  const steps = path
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  // From that field on, since those above it may not be valid YAML.
  const start = lineOfField(frontMatter, "settings") ?? frontMatter.line;
  const text = frontMatter.text
    .split("\n")
    .slice(start - frontMatter.line)
    .join("\n");

  let node: unknown = parseDocument(text, { uniqueKeys: false }).contents;
  let offset = 0;
  for (const step of ["settings", ...steps]) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.source === step) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const written = pair?.key ?? node;
    if (isNode(written)) offset = written.range?.[0] ?? offset;
  }
  return start + text.slice(0, offset).split("\n").length - 1;
}
