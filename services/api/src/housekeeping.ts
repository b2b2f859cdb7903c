import type { Logger } from "pino";
import { Forgetting } from "./modules/erasures/forgetting.ts";
import { sweepExpiredTokens } from "./modules/tokens/service.ts";
import { followHeartbeats } from "./modules/blueprints/heartbeat.ts";
import type { Services } from "./graphql/context.ts";
import { expireRuns } from "./modules/runs/leases.ts";
import { sealThePast } from "./modules/secrets/seal-the-past.ts";
import { sweepCodes } from "./modules/sign-in/codes.ts";
import { GuardWatch } from "./modules/trials/guard-watch.ts";
import { Dispatcher } from "./modules/webhooks/dispatcher.ts";
import { job } from "./database/job.ts";
import { pause } from "./database/ticks.ts";

const PERIOD_MS = 500;
const FORGETTING_PERIOD_MS = 2000;
const GUARD_PERIOD_MS = 500;
/** Tokens are refused from the moment they expire. Sweeping less often gathers them into fewer commits. */
const ROUNDS_BETWEEN_SWEEPS = 10;

/** Commits what time alone changes: leases, heartbeats, tokens and other servers that run out. Every replica does. Returns the stop. */
export async function startHousekeeping(services: Services, log: Logger): Promise<() => Promise<void>> {
  await followHeartbeats(services);
  const stopping = new AbortController();

  const keepFilesAlive = job("renew this server's files", () => services.catalog.keepAlive(), log);
  const checkLeases = job("check leases", () => expireRuns(services), log);
  const checkHeartbeats = job("check heartbeats", () => followHeartbeats(services), log);
  const sealSecrets = job("encrypt past secrets", () => sealThePast(services), log);
  const sweepTokens = job("sweep expired tokens", () => sweepExpiredTokens(services), log);
  const sweepSignIns = job("sweep finished sign-ins", () => sweepCodes(services.store.db), log);

  async function loop(): Promise<void> {
    let round = 0;
    while (await pause(PERIOD_MS, stopping.signal)) {
      // No heartbeat can be stored either, so the pause must count as downtime, which excuses the workers.
      if (services.store.database.writeHealth.block) continue;
      const jobs = [keepFilesAlive, checkLeases, checkHeartbeats, sealSecrets];
      if (++round % ROUNDS_BETWEEN_SWEEPS === 0) jobs.push(sweepTokens, sweepSignIns);
      for (const run of jobs) if (!stopping.signal.aborted) await run();
    }
  }

  const loops = [
    loop(),
    keepForgetting(services, stopping.signal, log),
    keepGuarding(services, stopping.signal, log),
    new Dispatcher(services, log).run(stopping.signal),
  ];
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}

/** In a loop of its own, as a trial can have millions of runs. */
async function keepGuarding(services: Services, signal: AbortSignal, log: Logger): Promise<void> {
  const watch = new GuardWatch(services);
  const checkGuards = job("check the guards of trials", () => watch.check(), log);
  while (await pause(GUARD_PERIOD_MS, signal))
    if (!services.store.database.writeHealth.block) await checkGuards();
}

/** In a loop of its own, as one erasure can take minutes. */
async function keepForgetting(
  { store, runRetentionDays }: Services,
  signal: AbortSignal,
  log: Logger,
): Promise<void> {
  const forgetting = new Forgetting(store, runRetentionDays);
  const forget = job("delete erased or expired data", () => forgetting.run(signal), log);
  let woken = new AbortController();
  store.feed.onErasure(() => woken.abort());
  signal.addEventListener("abort", () => woken.abort());
  while (!signal.aborted) {
    woken = new AbortController();
    if (!store.database.writeHealth.block) await forget();
    await pause(FORGETTING_PERIOD_MS, woken.signal);
  }
}
