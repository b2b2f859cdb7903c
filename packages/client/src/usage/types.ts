/** What a model was used for, in Reins's own terms. */
export interface Usage {
  /** The run's model unless given. Prices are looked up by this name. */
  model?: string;
  /** Cached ones included. */
  inputTokens: number;
  /** Those of the input tokens that were read from the provider's cache. */
  cachedInputTokens?: number;
  outputTokens: number;
  /** In US dollars. Worked out from the model's price unless given. */
  cost?: number;
}

type TokenCounts =
  | { readonly prompt_tokens: number }
  | { readonly input_tokens: number; readonly output_tokens: number }
  | { readonly inputTokens: number | undefined; readonly inputTokenDetails: object };

/** An answer of OpenAI's SDK, Anthropic's or the AI SDK, a result of the Claude Agent SDK, or the `usage` of one. */
export type SdkAnswer =
  | TokenCounts
  | { readonly usage?: TokenCounts | null }
  | { readonly totalUsage: TokenCounts };
