import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { topLevelParameters, type AgentDefinition, type LoadedAgent } from "@reins/agent-defs/internal";
import { print } from "../../output/print.ts";

/** Says how other tools' fields were read. These are no problems, since the files are right as they are. */
export function printNotes(agents: LoadedAgent[]): void {
  printNote(
    "note: These files set parameters in another tool's spelling. Each is sent to the model, and is part of the agent's version:",
    agents,
    parametersRead,
  );
  printNote(
    'note: These files list several models, of which only the first is used. To fall back on the others, name them under "fallbackModels":',
    agents,
    ({ frontMatter: { model }, fallbackModels }) =>
      Array.isArray(model) && fallbackModels === null ? model.slice(1).map(String) : [],
  );
}

function printNote(
  heading: string,
  agents: LoadedAgent[],
  detailsOf: (definition: AgentDefinition) => string[],
): void {
  const lines = agents.flatMap(({ folder, path, definition }) => {
    const details = detailsOf(definition);
    return details.length > 0 ? `  ${join(folder ?? "", path)}: ${details.join(", ")}` : [];
  });
  if (lines.length > 0) for (const line of [heading, ...lines]) print(line);
}

function parametersRead({ frontMatter, parameters }: AgentDefinition): string[] {
  return topLevelParameters(frontMatter)
    .filter(({ name, value }) => isDeepStrictEqual(parameters?.[name], value))
    .map(({ key, name, value }) => `${name} ${JSON.stringify(value)}${key === name ? "" : ` (from ${key})`}`);
}
