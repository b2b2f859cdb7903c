// Generated from the server's variables.ts by `npm run generate`.
export const SERVER_VARIABLES = {
  "REINS_HOST": {
    "flag": "--host <address>",
    "help": "The address to listen on. (default: 127.0.0.1)",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_PORT": {
    "flag": "--port <number>",
    "help": "The port to listen on. 0 picks a free one. (default: 4000)",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_PUBLIC_URL": {
    "flag": "--public-url <url>",
    "help": "Where people open the console, with any path prefix. Sign-in and webhooks link to it.",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_DATA_DIR": {
    "flag": "--data-dir <folder>",
    "help": "Holds the embedded database and the generated token and key. (default: .reins)",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_DATABASE_URL": {
    "flag": "--database-url <url>",
    "help": "A PostgreSQL to use instead of the embedded database.",
    "isSecret": true,
    "isPathList": false
  },
  "REINS_DATABASE_DIRECT_URL": {
    "flag": "--database-direct-url <url>",
    "help": "The same database without its pooler, for quicker pushes.",
    "isSecret": true,
    "isPathList": false
  },
  "REINS_AGENTS": {
    "flag": "--agents <folder>",
    "help": "Catalog folders, separated by \":\". Each must exist. Repeat it for several. (default: agents and .claude/agents, if they exist at the start)",
    "isSecret": false,
    "isPathList": true
  },
  "REINS_BUILTIN_AGENTS": {
    "flag": "--builtin-agents <true|false>",
    "help": "Whether to load the seven built-in agents. (default: true)",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_ADMIN_TOKEN": {
    "flag": "--admin-token <token>",
    "help": "A token with the ADMIN role. (default: generated)",
    "isSecret": true,
    "isPathList": false
  },
  "REINS_OIDC_ISSUER": {
    "flag": "--oidc-issuer <url>",
    "help": "The OpenID Connect provider through which people sign in.",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_OIDC_CLIENT_ID": {
    "flag": "--oidc-client-id <id>",
    "help": "Reins's client id at that provider.",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_OIDC_CLIENT_SECRET": {
    "flag": "--oidc-client-secret <secret>",
    "help": "Reins's client secret at that provider.",
    "isSecret": true,
    "isPathList": false
  },
  "REINS_OIDC_ROLES": {
    "flag": "--oidc-roles <map>",
    "help": "Who gets which role, as in platform=ADMIN,support=EDITOR.",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_OIDC_CLAIM": {
    "flag": "--oidc-claim <name>",
    "help": "The claim whose values REINS_OIDC_ROLES names. (default: groups)",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_OIDC_SCOPES": {
    "flag": "--oidc-scopes <names>",
    "help": "The scopes to ask the provider for. (default: openid profile email, and the claim's if there is one)",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_SECRET_KEY": {
    "flag": "--secret-key <keys>",
    "help": "Encrypts secrets. Of several, separated by commas, the first encrypts. (default: generated for the embedded database)",
    "isSecret": true,
    "isPathList": false
  },
  "REINS_CORS_ORIGINS": {
    "flag": "--cors-origins <origins>",
    "help": "Origins whose pages may call the API, separated by commas. (default: any)",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_WEBHOOK_ALLOW": {
    "flag": "--webhook-allow <ranges>",
    "help": "Private addresses and ranges that webhooks may reach, separated by commas.",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_MODELS": {
    "flag": "--models <names>",
    "help": "The models that menus offer, separated by commas. (default: opus,sonnet,haiku)",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_LITELLM_URL": {
    "flag": "--litellm-url <url>",
    "help": "A LiteLLM proxy to take the models from.",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_LITELLM_KEY": {
    "flag": "--litellm-key <key>",
    "help": "The key for the LiteLLM proxy.",
    "isSecret": true,
    "isPathList": false
  },
  "REINS_BUDGET_MB": {
    "flag": "--budget-mb <n>",
    "help": "The memory that all callers together may hold. (default: half of Node.js's heap)",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_PROJECT_BUDGET_MB": {
    "flag": "--project-budget-mb <n>",
    "help": "The memory that the tokens limited to one project may hold together. (default: 96)",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_TOKEN_BUDGET_MB": {
    "flag": "--token-budget-mb <n>",
    "help": "The memory that one token limited to projects may hold. (default: 48)",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_TIME_SHARE_PERCENT": {
    "flag": "--time-share-percent <n>",
    "help": "The share of the server's time for one project's slow requests. (default: 15)",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_PROJECT_QUOTA_MB": {
    "flag": "--project-quota-mb <n>",
    "help": "What the tokens limited to a project may store in it. (default: 256)",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_RUN_RETENTION_DAYS": {
    "flag": "--run-retention-days <n>",
    "help": "Deletes runs that ended more than so many days ago. Unset, runs are kept.",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_MAX_OFFLINE_SECONDS": {
    "flag": "--max-offline-seconds <n>",
    "help": "How long to serve from memory without the database. (default: 300)",
    "isSecret": false,
    "isPathList": false
  },
  "REINS_SHUTDOWN_DELAY_SECONDS": {
    "flag": "--shutdown-delay-seconds <n>",
    "help": "How long to go on serving after a stop signal. (default: 0)",
    "isSecret": false,
    "isPathList": false
  }
};
