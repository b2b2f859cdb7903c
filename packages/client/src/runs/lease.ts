import { hasCode, ReinsError, throwIfRefused } from "../errors.ts";
import { RenewRunDocument, type RenewRunInput } from "../generated/operations.ts";
import type { Endpoint } from "../transport/endpoint.ts";
import { post } from "../transport/http.ts";
import { LONGEST_TIMER_MS, pause } from "../transport/retry.ts";

const RENEWALS_PER_LEASE = 3;
const RETRIES_PER_LEASE = 20;

export interface Lease {
  runId: string;
  seconds: number;
  /** When the request that won it was sent, by `performance.now()`. The server's count began later. */
  since: number;
}

export async function renew(endpoint: Endpoint, lease: Lease, signal: AbortSignal): Promise<Lease> {
  const since = performance.now();
  const input: RenewRunInput = { id: lease.runId, leaseSeconds: lease.seconds };
  const { renewRun } = await post(endpoint, RenewRunDocument, { input }, signal);
  throwIfRefused(renewRun.errors);
  return { ...lease, since };
}

/** Renews the lease until it is lost, or the function that this returns is called. */
export function keepLease(endpoint: Endpoint, lease: Lease, onLost: (error: ReinsError) => void): () => void {
  const leaseMs = lease.seconds * 1000;
  const released = new AbortController();
  let expiry: NodeJS.Timeout | undefined;
  let lastFailure: unknown;

  function release(): void {
    clearTimeout(expiry);
    released.abort();
  }

  function lose(why: string): void {
    release();
    onLost(
      new ReinsError("LEASE_LOST", `Run ${lease.runId} lost its lease: ${why}.`, { cause: lastFailure }),
    );
  }

  function expireAfter({ since }: Lease): void {
    clearTimeout(expiry);
    const remainingMs = Math.min(since + leaseMs - performance.now(), LONGEST_TIMER_MS);
    expiry = setTimeout(() => lose(`it couldn't be renewed for ${lease.seconds} s`), remainingMs);
  }

  async function keepRenewing(): Promise<void> {
    let nextAt = lease.since + leaseMs / RENEWALS_PER_LEASE;
    while (await pause(Math.max(nextAt - performance.now(), 0), released.signal)) {
      try {
        const renewed = await renew(endpoint, lease, released.signal);
        if (released.signal.aborted) return;
        expireAfter(renewed);
        lastFailure = undefined;
        nextAt = renewed.since + leaseMs / RENEWALS_PER_LEASE;
      } catch (error) {
        lastFailure = error;
        if (hasCode(error, "LEASE_LOST", "NOT_FOUND")) return lose("the server no longer has it as running");
        nextAt = performance.now() + leaseMs / RETRIES_PER_LEASE;
      }
    }
  }

  expireAfter(lease);
  void keepRenewing();
  return release;
}
