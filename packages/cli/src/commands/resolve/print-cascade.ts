import type { ResolveQuery } from "../../generated/operations.ts";
import { fieldName, valueText } from "../../output/fields.ts";
import { print } from "../../output/print.ts";
import { printProblem } from "../../output/problems.ts";
import { printTable, type Row } from "../../output/table.ts";

type Config = NonNullable<ResolveQuery["effectiveConfig"]>;
type Origin = Config["origins"][number];
type Candidate = Origin["candidates"][number];

export function printCascade(config: Config): void {
  const summary = summaryOf(config).filter((line): line is [string, string] => line[1] !== null);
  const width = Math.max(...summary.map(([label]) => label.length));
  for (const [label, text] of summary) print(`${label.padEnd(width)}  ${text}`);

  print();
  const rows = originsWithPrompt(config).flatMap(rowsOf);
  if (rows.length > 0) printTable(["FIELD", "LAYER", "STATE", "SET IN", "VALUE"], rows);
  else print("No layer sets anything for this scope.");

  if (config.problems.length > 0) print();
  for (const problem of config.problems) printProblem(problem.path, problem);
}

function summaryOf({ agent, enabled, tools, disallowedTools, ...config }: Config): [string, string | null][] {
  return [
    ["Agent", agent ? `${agent.name}${enabled ? "" : " (switched off in this project)"}` : "none"],
    ["Version", agent?.blueprintVersion ?? null],
    ["Profile", agent?.profileKey ?? null],
    ["Model", config.model ?? "not set"],
    ["Tools", agent && (tools === null ? "all" : tools.join(", ") || "none")],
    ["Disallowed", disallowedTools.join(", ") || null],
    ["Permission mode", config.permissionMode],
    ["Hooks", config.needsHooks ? "the launcher must supply its own" : null],
    ["Working folder", config.workingDir],
    ["Commit type", config.commitType],
    ["Revision", String(config.revision)],
  ];
}

/** Adds an origin for the agent's prompt. The server sends none, since no layer can replace the prompt. */
function originsWithPrompt({ origins, promptParts }: Config): Origin[] {
  const candidates = promptParts
    .filter(({ layer }) => layer.kind === "BLUEPRINT")
    .map(({ layer, text, setIn }) => ({
      layer,
      setIn,
      value: text ?? "(hidden from this token)",
      used: true,
      locked: false,
    }));
  const comesFirst = ({ path }: Origin): boolean => path === "/agent" || path === "/model";
  return [
    ...origins.filter(comesFirst),
    { path: "/prompt", candidates },
    ...origins.filter((it) => !comesFirst(it)),
  ];
}

function rowsOf({ path, candidates }: Origin): Row[] {
  return candidates.map(({ layer, used, locked, value, setIn }, index) => ({
    cells: [
      index === 0 ? fieldName(path) : "",
      layerName(layer),
      `${used ? "used" : "overridden"}${locked ? ", locked" : ""}`,
      setIn ? `${setIn.revision} by ${setIn.actor}` : "",
      valueText(path, value),
    ],
    dim: !used,
  }));
}

function layerName({ kind, key }: Candidate["layer"]): string {
  const name = kind.toLowerCase().replaceAll("_", " ");
  return key === null || kind === "SCHEMA_DEFAULT" ? name : `${name} ${key}`;
}
