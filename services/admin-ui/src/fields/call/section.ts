import type { InheritedValues } from "../inheritance.ts";
import type { Models } from "../models.ts";

/** One editor's fields for the fallback models and the parameters. */
export interface CallSection {
  /** Starts the ids of its controls. */
  id: string;
  models: Models;
  inherited: InheritedValues;
  /** For the global and the project defaults, which an agent's own values beat. */
  isBeneathAgent?: boolean;
}
