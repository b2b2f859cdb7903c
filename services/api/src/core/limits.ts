const KiB = 1024;
const MiB = 1024 * KiB;

export const LIMITS = {
  requestBytes: 4 * MiB,
  keyCharacters: 200,
  /** Names, titles, models, working directories and notes. */
  shortTextCharacters: 4096,
  /** Instructions, snippets and descriptions. */
  longTextBytes: 256 * KiB,
  /** A blueprint's prompt and messages together. */
  promptBytes: MiB,
  /** The values of one layer, one schema, or a run's metadata. */
  jsonBytes: 256 * KiB,
  translations: 100,
  fallbackModels: 20,
  /** A snippet that includes a snippet makes two. */
  snippetLevels: 5,
  /** The different snippets that one text may name. */
  snippetsInText: 100,
  /** In one text as it is written, and in one configuration once every snippet is expanded. */
  includes: 1000,
  /** A blueprint's tags, tools, variables, events or steps, and a token's projects. */
  listItems: 1000,
  /** A lease or a heartbeat: a week. */
  seconds: 604_800,
  searchCharacters: 200,
  recordsInCommit: 100_000,
  /** In one `syncBoard`. */
  board: { lists: 1000, tasks: 10_000, warnings: 1000 },
  /** The bytes are of all its records, before and after, and of the versions that it proposes. */
  proposal: { records: 10_000, bytes: 16 * MiB },
  proposalOfProject: { records: 500, bytes: 2 * MiB },
  reviewsInProposal: 500,
  approvals: 5,
  guards: 10,
  /** At once: of the proposals without a project, and of each project's own. */
  trials: 20,
  trialsInProject: 3,
  /** That haven't been revoked and haven't expired. */
  tokensOfProvisioner: 50_000,
  webhooks: 500,
  runsInBatch: 500,
  /** A run's entries of usage, and its scores. */
  resultsInRun: 100,
  /** One cost, or the price of a million tokens. */
  dollars: 1_000_000_000,
  statsGroups: 10_000,
  pageSize: 500,
  queryLines: 100_000,
  queryTokens: 50_000,
  queryDefinitions: 500,
  queryDepth: 20,
  querySteps: 200_000,
  queryCost: 250_000,
  answerBytes: 32 * MiB,
  subscriptionsOnSocket: 1000,
  /** All that a socket may send before its token is accepted. */
  greetingBytes: 64 * KiB,
  /** By one token that is limited to projects. */
  writesPerSecond: 50,
  writeBurst: 500,
} as const;

export const DEFAULT_PAGE_SIZE = 100;

export function formatBytes(bytes: number): string {
  return bytes >= MiB ? `${Math.round(bytes / MiB)} MiB` : `${Math.round(bytes / KiB)} KiB`;
}
