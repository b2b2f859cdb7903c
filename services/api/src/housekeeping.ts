import type { Logger } from "pino";
import { sweepExpiredTokens } from "./modules/tokens/service.ts";
import { followHeartbeats } from "./modules/blueprints/heartbeat.ts";
import type { Services } from "./graphql/context.ts";
import { expireRuns } from "./modules/runs/leases.ts";
import { isDatabaseUnavailable, unwrapQueryError } from "./database/failures.ts";
import { pause } from "./database/ticks.ts";

const PERIOD_MS = 500;
/** Tokens are refused from the moment they expire. Sweeping less often gathers them into fewer commits. */
const ROUNDS_BETWEEN_SWEEPS = 10;

/** Commits what time alone changes: leases, heartbeats, tokens and other servers that run out. Every replica does. Returns the stop. */
export async function startHousekeeping(services: Services, log: Logger): Promise<() => Promise<void>> {
  await followHeartbeats(services);
  const stopping = new AbortController();

  async function loop(): Promise<void> {
    let round = 0;
    while (await pause(PERIOD_MS, stopping.signal)) {
      try {
        await services.catalog.keepAlive();
        await expireRuns(services);
        await followHeartbeats(services);
        if (++round % ROUNDS_BETWEEN_SWEEPS === 0) await sweepExpiredTokens(services);
      } catch (error) {
        if (isDatabaseUnavailable(error)) continue;
        log.error({ err: unwrapQueryError(error) }, "Couldn't check leases, heartbeats and tokens.");
      }
    }
  }

  const looping = loop();
  return () => {
    stopping.abort();
    return looping;
  };
}
