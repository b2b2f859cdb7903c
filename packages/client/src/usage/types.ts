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
