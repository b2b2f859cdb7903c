import { createContext } from "@lit/context";
import type { RenewingToken } from "../client/renewing-token.ts";

/** What can be set on an element, or once on an enclosing provider. */
export interface ProviderSettings {
  endpoint?: string;
  token?: string | RenewingToken;
  locale?: string;
  /** Only a provider has it. */
  proposalHref?: string;
}

// A string, so that two copies of the bundle understand each other.
export const providerContext = createContext<ProviderSettings>("reins-settings");
