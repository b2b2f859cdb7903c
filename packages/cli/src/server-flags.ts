import { delimiter } from "node:path";
import { Option } from "commander";

const FLAGS = {
  REINS_HOST: ["--host <address>", "where to listen (127.0.0.1)"],
  REINS_PORT: ["--port <number>", "the port (4000)"],
  REINS_DATA_DIR: ["--data-dir <folder>", "the embedded database, token and key (.reins)"],
  REINS_DATABASE_URL: ["--database-url <url>", "use this PostgreSQL, not the embedded one"],
  REINS_MAX_OFFLINE_SECONDS: ["--max-offline-seconds <n>", "serve from memory without the database (300)"],
  REINS_SHUTDOWN_DELAY_SECONDS: ["--shutdown-delay-seconds <n>", "go on serving after a stop signal (0)"],
  REINS_AGENTS: ["--agents <folder>", "a folder of agent files; repeat for several"],
  REINS_BUILTIN_AGENTS: ["--builtin-agents <true|false>", "also load the built-in agents (true)"],
  REINS_ADMIN_TOKEN: ["--admin-token <token>", "the admin's bearer token (generated)"],
  REINS_SECRET_KEY: ["--secret-key <keys>", "comma-separated keys for secrets; the first encrypts"],
  REINS_CORS_ORIGINS: ["--cors-origins <origins>", "comma-separated origins that may call (any)"],
  REINS_MODELS: ["--models <names>", "comma-separated models on offer (opus,sonnet,haiku)"],
  REINS_LITELLM_URL: ["--litellm-url <url>", "take the models from this LiteLLM proxy"],
  REINS_LITELLM_KEY: ["--litellm-key <key>", "the key for that proxy"],
} as const;

export type ServerVariable = keyof typeof FLAGS;

export const SERVER_VARIABLES = Object.keys(FLAGS) as ServerVariable[];

export function serverOption(variable: ServerVariable): Option {
  const [flags, description] = FLAGS[variable];
  const option = new Option(flags, description).env(variable);
  return variable === "REINS_AGENTS" ? option.argParser(addFolder) : option;
}

/** The environment with the flags laid over it. The server alone checks the values. */
export function serverEnvironment(flags: Record<string, string | undefined>): NodeJS.ProcessEnv {
  const given = SERVER_VARIABLES.map((name) => [name, flags[serverOption(name).attributeName()]] as const);
  return { ...process.env, ...Object.fromEntries(given.filter(([, value]) => value !== undefined)) };
}

function addFolder(folder: string, earlier: string | undefined): string {
  return earlier === undefined ? folder : earlier + delimiter + folder;
}
