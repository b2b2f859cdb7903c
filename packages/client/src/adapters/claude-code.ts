import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { checkConfig, type AdapterConfig, type AdapterSetup } from "./adapter-config.ts";
import { toClaudeAgent } from "./claude-agent.ts";
import { claudeSession } from "./claude-session.ts";
import { withClaudeTools } from "./claude-tools.ts";
import { reportLacking } from "./warnings.ts";

/** Linux allows 128 KiB in one argument, and this leaves room for a flag before the text. */
const LONGEST_ARGUMENT_BYTES = 120 * 1024;

export interface ClaudeCodeSetup extends AdapterSetup {
  /** Says that Claude Code starts without `--print`, and so takes neither `maxTurns` nor `outputSchema`. */
  interactive?: boolean;
}

export interface ClaudeCodeArgs {
  /** For `spawn`, with no shell. They may go before or after your own arguments. */
  args: string[];
  /** Removes the temporary file that a long prompt needs. Call it once Claude Code has exited. */
  cleanUp: () => Promise<void>;
}

/** The arguments that make `claude` run with this configuration. */
export async function claudeCodeArgs(
  given: AdapterConfig,
  setup: ClaudeCodeSetup = {},
): Promise<ClaudeCodeArgs> {
  checkConfig(given, setup);
  const config = withClaudeTools(given, setup);
  const { agentArgs, appended } = splitPrompt(config);
  const args = [
    ...option("--model", config.model),
    ...sessionArgs(config, setup),
    ...option("--permission-mode", config.permissionMode),
    // Otherwise a resumed session would keep the prompt that it started with.
    ...option("--system-prompt-snapshot", config.systemPrompt && "off"),
    ...agentArgs,
    // With "=", since this flag would otherwise take every argument that follows it.
    ...config.disallowedTools.map((tool) => `--disallowedTools=${tool}`),
  ];
  if (!appended || fits(appended)) {
    return {
      args: [...args, ...option("--append-system-prompt", appended)],
      cleanUp: () => Promise.resolve(),
    };
  }

  // Absolute, since the program may start in another folder.
  const folder = await mkdtemp(path.resolve(tmpdir(), "reins-"));
  const file = path.join(folder, "prompt.md");
  await writeFile(file, appended);
  return {
    args: [...args, "--append-system-prompt-file", file],
    cleanUp: () => rm(folder, { recursive: true, force: true }),
  };
}

function sessionArgs(config: AdapterConfig, setup: ClaudeCodeSetup): string[] {
  const { session, lacking } = claudeSession(config);
  const args = [...option("--fallback-model", session.fallbackModel), ...option("--effort", session.effort)];
  const onlyWithPrint = [
    ["maxTurns", "--max-turns", session.maxTurns?.toString()],
    ["outputSchema", "--json-schema", session.outputFormat && JSON.stringify(session.outputFormat.schema)],
  ] as const;
  for (const [field, flag, value] of onlyWithPrint) {
    if (value === undefined) continue;
    if (setup.interactive) lacking.push(`${field} (it needs --print)`);
    else if (!fits(value)) lacking.push(`${field} (too long for an argument)`);
    else args.push(...option(flag, value));
  }
  reportLacking(config, setup, "Claude Code", lacking);
  return args;
}

/** Decides what goes into the agent's definition, and what is appended to it. */
function splitPrompt(config: AdapterConfig): { agentArgs: string[]; appended: string | null } {
  const agent = toClaudeAgent(config);
  if (!agent) return { agentArgs: [], appended: config.systemPrompt };

  const { key, definition } = agent;
  const define = (prompt: string): string[] => [
    ...option("--agents", JSON.stringify({ [key]: { ...definition, prompt } })),
    ...option("--agent", key),
  ];
  const agentArgs = define(definition.prompt);
  if (agentArgs.every(fits)) return { agentArgs, appended: config.instructions };
  // `--agents` reads a file only under `--print`. So the agent's name stands in, and its prompt is appended.
  return { agentArgs: define(definition.description), appended: config.systemPrompt };
}

function option(flag: string, value: string | null | undefined): string[] {
  if (!value) return [];
  return value.startsWith("-") ? [`${flag}=${value}`] : [flag, value];
}

function fits(argument: string): boolean {
  return Buffer.byteLength(argument) <= LONGEST_ARGUMENT_BYTES;
}
