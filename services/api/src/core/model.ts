export interface Model {
  name: string;
  label: string;
  provider: string | null;
  /** Null when the LiteLLM proxy doesn't say. */
  mode: string | null;
}

export interface ModelSource {
  /** With a mode, only the models of that mode. One whose mode is unknown or `responses` counts as `chat`. */
  list(mode?: string | null): Promise<Model[]>;
  /** The last good names, or null while there has been no list. It never waits, so a write may ask. */
  known(): readonly string[] | null;
}
