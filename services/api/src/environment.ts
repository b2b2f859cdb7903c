import { existsSync } from "node:fs";
import { getHeapStatistics } from "node:v8";
import type { CatalogOptions } from "@reins/agent-defs/internal";
import type { AddressRange } from "./core/addresses.ts";
import type { BudgetLimits } from "./core/budget/budget.ts";
import { StartError } from "./core/errors.ts";
import { isSecure, type SignInOptions } from "./modules/sign-in/options.ts";
import { VARIABLES, type Variable } from "./variables.ts";

export interface ServerOptions {
  host: string;
  port: number;
  /** Where people open the console. It ends with a slash. */
  publicUrl: string | null;
  dataDir: string;
  databaseUrl: string | null;
  databaseDirectUrl: string | null;
  budget: BudgetLimits;
  projectQuotaBytes: number;
  runRetentionDays: number | null;
  maxOfflineSeconds: number;
  shutdownDelaySeconds: number;
  catalog: CatalogOptions;
  adminToken: string | null;
  signIn: SignInOptions | null;
  /** The origins whose pages may call the API. Null allows any. */
  corsOrigins: string[] | null;
  models: { names: string[]; liteLlm: { url: string; key: string | null } | null };
  /** The addresses that webhooks may reach although they aren't public. */
  webhookAllow: AddressRange[];
  /** The keys that decrypt stored secrets. The first also encrypts new ones. */
  secretKeys: string[];
}

type Variables = typeof VARIABLES;

/** Each variable's parsed value. One that has no default is null when it is unset. */
type Values = {
  [Name in keyof Variables]:
    | ReturnType<Variables[Name]["parse"]>
    | (Variables[Name] extends { default: string } ? never : null);
};

const DEFAULT_FOLDERS = ["agents", ".claude/agents"];

const PROVIDER = ["REINS_OIDC_ISSUER", "REINS_OIDC_CLIENT_ID", "REINS_OIDC_CLIENT_SECRET"] as const;
/** Any of these shows that people are meant to sign in. */
const SIGN_IN_ONLY = [...PROVIDER, "REINS_OIDC_ROLES", "REINS_OIDC_SCOPES"] as const;

export function readEnvironment(env: NodeJS.ProcessEnv): ServerOptions {
  const values = parseVariables(env);
  const { REINS_LITELLM_URL: url, REINS_LITELLM_KEY: key } = values;
  if (values.REINS_DATABASE_DIRECT_URL && !values.REINS_DATABASE_URL) {
    throw new StartError("REINS_DATABASE_DIRECT_URL is only for notifications. Set REINS_DATABASE_URL too.");
  }
  return {
    host: values.REINS_HOST,
    port: values.REINS_PORT,
    publicUrl: values.REINS_PUBLIC_URL,
    dataDir: values.REINS_DATA_DIR,
    databaseUrl: values.REINS_DATABASE_URL,
    databaseDirectUrl: values.REINS_DATABASE_DIRECT_URL,
    budget: {
      serverBytes: values.REINS_BUDGET_MB ?? getHeapStatistics().heap_size_limit / 2,
      projectBytes: values.REINS_PROJECT_BUDGET_MB,
      tokenBytes: values.REINS_TOKEN_BUDGET_MB,
      timeShare: values.REINS_TIME_SHARE_PERCENT,
    },
    projectQuotaBytes: values.REINS_PROJECT_QUOTA_MB,
    runRetentionDays: values.REINS_RUN_RETENTION_DAYS,
    maxOfflineSeconds: values.REINS_MAX_OFFLINE_SECONDS,
    shutdownDelaySeconds: values.REINS_SHUTDOWN_DELAY_SECONDS,
    catalog: {
      folders: values.REINS_AGENTS ?? DEFAULT_FOLDERS.filter((folder) => existsSync(folder)),
      builtIns: values.REINS_BUILTIN_AGENTS,
    },
    adminToken: values.REINS_ADMIN_TOKEN,
    signIn: signInOptions(values),
    corsOrigins: values.REINS_CORS_ORIGINS,
    models: { names: values.REINS_MODELS, liteLlm: url === null ? null : { url, key } },
    webhookAllow: values.REINS_WEBHOOK_ALLOW ?? [],
    secretKeys: values.REINS_SECRET_KEY ?? [],
  };
}

function signInOptions(values: Values): SignInOptions | null {
  const given = SIGN_IN_ONLY.find((name) => values[name] !== null);
  if (!given) return null;
  const { REINS_OIDC_ISSUER: issuer, REINS_PUBLIC_URL: publicUrl } = values;
  const { REINS_OIDC_CLIENT_ID: clientId, REINS_OIDC_CLIENT_SECRET: clientSecret } = values;
  if (!issuer || !clientId || !clientSecret || !publicUrl) {
    const missing = [...PROVIDER, "REINS_PUBLIC_URL" as const].filter((name) => values[name] === null);
    throw new StartError(
      `${given} is set, but signing in also needs ${new Intl.ListFormat("en-GB").format(missing)}. Set what is missing, or unset the REINS_OIDC variables.`,
    );
  }
  // A browser gives no other page the hash function that the console signs in with.
  if (!isSecure(new URL(publicUrl))) {
    throw new StartError(
      "REINS_PUBLIC_URL must begin with https for people to sign in, unless it is on localhost. Put a proxy with TLS in front of Reins.",
    );
  }
  const { REINS_OIDC_CLAIM: claim, REINS_OIDC_ROLES: roles, REINS_OIDC_SCOPES: scopes } = values;
  return { issuer, clientId, clientSecret, publicUrl, claim, roles: roles ?? [], scopes };
}

function parseVariables(env: NodeJS.ProcessEnv): Values {
  const entries = Object.entries<Variable>(VARIABLES).map(([name, variable]) => {
    // A blank variable counts as unset, since compose files and CI pass a missing one on as blank.
    const text = env[name]?.trim() || variable.default;
    return [name, text === undefined ? null : variable.parse(text, name)];
  });
  return Object.fromEntries(entries) as Values;
}
