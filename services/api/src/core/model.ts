/** In US dollars for a million tokens. */
export interface Price {
  input: number;
  cachedInput: number | null;
  output: number;
}

export interface Model {
  name: string;
  label: string;
  provider: string | null;
  /** Null when the LiteLLM proxy doesn't say. */
  mode: string | null;
  /** The LiteLLM proxy's. */
  proxyPrice: Price | null;
}

export interface ModelSource {
  /** With a mode, only the models of that mode. One whose mode is unknown or `responses` counts as `chat`. */
  list(mode?: string | null): Promise<Model[]>;
  /** The last good names, or null while there has been no list. It never waits, so a write may ask. */
  known(): readonly string[] | null;
}
