import type { Logger } from "pino";
import type { Authenticator } from "../modules/tokens/authenticate.ts";
import type { Services } from "../graphql/context.ts";
import type { SharedAnswers } from "./shared-answers.ts";

/** What both transports need to serve the API. */
export interface Endpoint {
  services: Services;
  authenticator: Authenticator;
  sharedAnswers: SharedAnswers;
  /** Settles when the catalog is loaded. Requests wait for it, so that none sees half a start. */
  ready: Promise<void>;
  /** Null allows any. */
  corsOrigins: string[] | null;
  /** How many are open now. */
  audience: { sockets: number; subscriptions: number };
  log: Logger;
}
