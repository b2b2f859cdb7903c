import { ReinsError } from "../errors.ts";
import { checkName } from "../runs/check-text.ts";
import type { Usage } from "./types.ts";

/** GraphQL's largest `Int`. */
export const MOST_TOKENS = 2 ** 31 - 1;
export const MOST_DOLLARS = 1_000_000_000;

type Fields = Readonly<Record<string, unknown>>;

/**
 * The usage in an answer of OpenAI's SDK, Anthropic's or the AI SDK, in a result of Claude Code or its SDK, or in
 * the `usage` of one of them. Only Claude Code's entries name a model and a cost.
 * @throws {ReinsError} `BAD_USER_INPUT`, if there is no usage or a count is wrong.
 */
export function readUsage(answer: unknown): Usage[] {
  const fields = fieldsOf(answer);
  if (fields.type === "result") return claudeCodeUsage(fields);
  // Only the last chunk of OpenAI's stream has usage.
  if (fields.object === "chat.completion.chunk" && fields.usage == null) return [];
  // In version 6 of the AI SDK, `usage` is only the last step's.
  return [tokensOf(fieldsOf(fields.totalUsage ?? fields.usage ?? answer))];
}

function tokensOf(usage: Fields): Usage {
  if (typeof usage.then === "function") throw badUsage("It is a promise. Await it first.");
  if ("prompt_tokens" in usage) {
    const cached = fieldsOf(usage.prompt_tokens_details).cached_tokens;
    // An embedding has no completion.
    return counted(usage.prompt_tokens, cached, usage.completion_tokens ?? 0);
  }
  // OpenAI's Responses API shares `input_tokens` with Anthropic's, but counts the cached ones in it.
  if (usage.input_tokens_details != null)
    return counted(
      usage.input_tokens,
      fieldsOf(usage.input_tokens_details).cached_tokens,
      usage.output_tokens,
    );
  if ("input_tokens" in usage) {
    const { input_tokens, cache_read_input_tokens, cache_creation_input_tokens, output_tokens } = usage;
    return withCacheAdded(input_tokens, cache_read_input_tokens, cache_creation_input_tokens, output_tokens);
  }
  if ("inputTokens" in usage) {
    const cached = fieldsOf(usage.inputTokenDetails).cacheReadTokens ?? usage.cachedInputTokens;
    return withPrice(counted(usage.inputTokens, cached, usage.outputTokens), usage.model, usage.cost);
  }
  throw badUsage("It has no counts of tokens. Pass an SDK's answer, or { inputTokens, outputTokens }.");
}

/** A result's `usage` leaves out subagents and compaction, so it counts only where there is no `modelUsage`. */
function claudeCodeUsage({ modelUsage, usage, total_cost_usd }: Fields): Usage[] {
  if (modelUsage == null) return [withPrice(tokensOf(fieldsOf(usage)), undefined, total_cost_usd)];
  return Object.entries(fieldsOf(modelUsage)).map(([model, given]) => {
    const { inputTokens, cacheReadInputTokens, cacheCreationInputTokens, outputTokens, costUSD, costBasis } =
      fieldsOf(given);
    const tokens = withCacheAdded(inputTokens, cacheReadInputTokens, cacheCreationInputTokens, outputTokens);
    // For a model that it doesn't know, Claude Code guesses with another's price.
    return withPrice(tokens, model, costBasis === "unknown" ? undefined : costUSD);
  });
}

/** Anthropic counts what was read from its cache, and what was written to it, apart from the input. */
function withCacheAdded(uncached: unknown, read: unknown, written: unknown, output: unknown): Usage {
  const input = count(uncached, "input") + count(read ?? 0, "cached") + count(written ?? 0, "cached");
  return counted(input, read, output);
}

function counted(input: unknown, cached: unknown, output: unknown): Usage {
  const inputTokens = count(input, "input");
  const cachedInputTokens = count(cached ?? 0, "cached");
  if (cachedInputTokens > inputTokens)
    throw badUsage("It has more cached tokens than input tokens. Count the cached ones in the input too.");
  return { inputTokens, cachedInputTokens, outputTokens: count(output, "output") };
}

function count(given: unknown, kind: string): number {
  if (typeof given === "number" && Number.isInteger(given) && given >= 0 && given <= MOST_TOKENS)
    return given;
  throw badUsage(`Its ${kind} tokens must be a whole number from 0 to ${MOST_TOKENS}.`);
}

/** The same usage, with the model and the cost that are given. */
export function withPrice(usage: Usage, model: unknown, cost: unknown): Usage {
  const name = model ?? "";
  checkName(name, "Its model");
  if (cost != null && (typeof cost !== "number" || !(cost >= 0 && cost <= MOST_DOLLARS)))
    throw badUsage(`Its cost must be a number of US dollars from 0 to ${MOST_DOLLARS}.`);
  return { ...usage, ...(name.trim() && { model: name }), ...(cost != null && { cost }) };
}

/** Anything but an object has no fields. */
export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

function badUsage(message: string): ReinsError {
  return new ReinsError("BAD_USER_INPUT", message);
}
