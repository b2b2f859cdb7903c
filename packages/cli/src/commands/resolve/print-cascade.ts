import type { ResolveQuery } from "../../generated/operations.ts";
import { fieldName, HIDDEN, valueText } from "../../output/fields.ts";
import { print } from "../../output/print.ts";
import { printProblem } from "../../output/problems.ts";
import { armText, versionText } from "../../output/results.ts";
import { printSummary, printTable, truncate, type Row } from "../../output/table.ts";
import { layerName, setInText } from "./names.ts";
import { printTexts } from "./print-texts.ts";

type Config = NonNullable<ResolveQuery["effectiveConfig"]>;
type Origin = Config["origins"][number];

const MAX_SCHEMA_LENGTH = 100;

export function printCascade(config: Config): void {
  printSummary(summaryOf(config));

  print();
  const rows = originsWithPrompt(config).flatMap(rowsOf);
  if (rows.length > 0) printTable(["FIELD", "LAYER", "STATE", "SET IN", "VALUE"], rows);
  else print("No layer sets anything for this scope.");
  printTexts(config);

  if (config.problems.length > 0) print();
  for (const problem of config.problems) printProblem(problem.path, problem);
}

function summaryOf({ agent, enabled, tools, disallowedTools, ...config }: Config): [string, string | null][] {
  const parameters = Object.entries(config.parameters).map(
    ([name, value]) => `${name} ${JSON.stringify(value)}`,
  );
  return [
    ["Agent", agent ? `${agent.name}${enabled ? "" : " (switched off in this project)"}` : "none"],
    ["Version", agent && versionText(agent.blueprintVersionNumber)],
    ["Profile", agent?.profileKey ?? null],
    ["Model", config.model ?? "not set"],
    ["Fallbacks", config.fallbackModels.join(", ") || null],
    ["Parameters", parameters.join(", ") || null],
    [
      "Output schema",
      config.outputSchema && truncate(JSON.stringify(config.outputSchema), MAX_SCHEMA_LENGTH),
    ],
    ["Tools", agent && (tools === null ? "all" : tools.join(", ") || "none")],
    ["Disallowed", disallowedTools.join(", ") || null],
    ["Permission mode", config.permissionMode],
    ["Hooks", config.needsHooks ? "the launcher must supply its own" : null],
    ["Working folder", config.workingDir],
    ["Commit type", config.commitType],
    ["Trial", config.trial && describeTrial(config.trial)],
    ["Revision", String(config.revision)],
  ];
}

function describeTrial({ proposal, percent, arm }: NonNullable<Config["trial"]>): string {
  const trial = `proposal ${proposal} at ${percent}%, ${armText(arm)}`;
  return arm === null ? `${trial}: with no --subject and no --task, this is the control` : trial;
}

/** Adds an origin for the agent's prompt. The server sends none, since no layer can replace the prompt. */
function originsWithPrompt({ origins, promptParts }: Config): Origin[] {
  const candidates = promptParts
    .filter(({ layer }) => layer.kind === "BLUEPRINT")
    .map(({ layer, text, setIn, proposal }) => ({
      layer,
      setIn,
      proposal,
      value: text ?? HIDDEN,
      used: true,
      locked: false,
    }));
  const comesFirst = ({ path }: Origin): boolean =>
    /^\/(agent|model|fallbackModels|parameters)(\/|$)/.test(path);
  return [
    ...origins.filter(comesFirst),
    { path: "/prompt", candidates },
    ...origins.filter((it) => !comesFirst(it)),
  ];
}

function rowsOf({ path, candidates }: Origin): Row[] {
  return candidates.map(({ layer, used, locked, value, ...source }, index) => ({
    cells: [
      index === 0 ? fieldName(path) : "",
      layerName(layer),
      `${used ? "used" : "overridden"}${locked ? ", locked" : ""}`,
      setInText(source),
      value === null && path.startsWith("/parameters") ? "(dropped)" : valueText(path, value),
    ],
    dim: !used,
  }));
}
