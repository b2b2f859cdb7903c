import leven from "leven";

/** A slip in one of these could give the agent tools that its author took away. */
const RESTRICTIONS = [
  "tools",
  "disallowedTools",
  "permission",
  "permissions",
  "permissionMode",
  "readonly",
  "disable",
  "hooks",
];
const BEHAVIOUR = [...RESTRICTIONS, "model", "variables", "settings", "enabledByDefault", "contract"];
const READ_BY_REINS = [
  ...BEHAVIOUR,
  "id",
  "name",
  "description",
  "icon",
  "color",
  "category",
  "tags",
  "mcpServers",
];

/** The fields of the other tools, which Reins keeps as data. */
const OTHER_FIELDS = new Set(
  `maxTurns skills memory background effort isolation initialPrompt argument-hint target infer handoffs agents
  mcp-servers metadata user-invocable disable-model-invocation mode temperature top_p steps maxSteps prompt hidden
  kind display_name max_turns timeout_mins is_background`.split(/\s+/),
);

/** Words of their own, though one letter from a field. */
const NOT_SLIPS = new Set(["contact", "modes", "modal", "books"]);

/** A name without its capitals, spaces and dashes. */
export const folded = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, "");

const BY_SPELLING = new Map([
  ...READ_BY_REINS.map((field): [string, string] => [folded(field), field]),
  ["allowedtools", "tools"],
  ["deniedtools", "disallowedTools"],
  ["excludetools", "disallowedTools"],
  ["disabled", "disable"],
  ["colour", "color"],
]);

/** The field that Reins reads under this key, whatever its capitals and dashes. */
export function fieldFor(key: string): string | undefined {
  return OTHER_FIELDS.has(key) ? undefined : BY_SPELLING.get(folded(key));
}

/** The field that an unknown key is a letter or two away from. */
export function nearestField(key: string): string | undefined {
  if (OTHER_FIELDS.has(key) || NOT_SLIPS.has(key)) return undefined;
  return [...BY_SPELLING].find(([spelling]) => spelling.length > 2 && isSlipOf(folded(key), spelling))?.[1];
}

/** One wrong letter, two swapped ones, or two wrong ones in a long word. */
export function isSlipOf(typed: string, word: string): boolean {
  if (Math.abs(typed.length - word.length) > 2) return false;
  const letters = (text: string): string => text.split("").sort().join("");
  return leven(typed, word) <= (word.length > 8 || letters(typed) === letters(word) ? 2 : 1);
}

export function isKnownField(key: string): boolean {
  return READ_BY_REINS.includes(key) || OTHER_FIELDS.has(key);
}

/** Whether the key is, or may be meant as, a restriction. */
export function restricts(key: string): boolean {
  return RESTRICTIONS.includes(fieldFor(key) ?? nearestField(key) ?? "");
}

/** Whether the agent would run differently without the field. */
export function affectsRuns(field: string): boolean {
  return BEHAVIOUR.includes(field);
}
