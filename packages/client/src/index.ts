export type { AdapterConfig } from "./adapters/adapter-config.ts";
export { aiSdkOptions, type AiSdkOptions, type AiSdkSetup } from "./adapters/ai-sdk.ts";
export { anthropicOptions, type AnthropicOptions, type AnthropicSetup } from "./adapters/anthropic.ts";
export { claudeAgentSdkOptions, type ClaudeAgentSdkOptions } from "./adapters/claude-agent-sdk.ts";
export { claudeCodeArgs, type ClaudeCodeArgs } from "./adapters/claude-code.ts";
export { openAiOptions, type OpenAiOptions, type OpenAiSetup } from "./adapters/openai.ts";
export { withFallbacks, type FallbackSetup } from "./adapters/with-fallbacks.ts";
export { createClient, type Client, type ClientOptions } from "./client.ts";
export type {
  Config,
  Message,
  ResolvedAgent,
  Scope,
  TrialAssignment,
  UnknownSettings,
} from "./configs/types.ts";
export { ReinsError, type Problem } from "./errors.ts";
export type {
  Change,
  ChangeKind,
  ChangesOptions,
  Commit,
  Records,
  RecordsOptions,
  StoredRecord,
} from "./log/types.ts";
export type { QueueStatus } from "./queue/run-queue.ts";
export type {
  BaseRun,
  Outcome,
  RecordedRun,
  RecordedRunScope,
  Run,
  RunFunction,
  RunReference,
  RunScope,
  Scores,
} from "./runs/types.ts";
export type { Document } from "./transport/http.ts";
export type { Usage } from "./usage/types.ts";
export type { RegisterOptions, Worker } from "./workers/types.ts";
