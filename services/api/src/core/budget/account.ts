import type { LimitFunction } from "p-limit";
import { ReinsError } from "../errors.ts";
import { formatBytes } from "../limits.ts";
import type { Pace } from "./pace.ts";

/** Up to this, a load is never ended to make room, and a tenant holds little. */
export const SMALL_BYTES = 1024 * 1024;
/** The part of each limit that sockets and subscriptions leave free, so that requests and pushes still fit. */
const FOR_REQUESTS = 1 / 8;
/** The part of the server's limit for tenants who hold little, so that even several floods leave them served. */
const FOR_SMALL_TENANTS = 1 / 16;
/** Work that grows bit by bit runs into its caller's other holdings before the limit. Past this, waiting won't help. */
const NEARLY_ALL = 3 / 4;

/** Work that can be ended, to get back the memory that it holds. */
interface Load {
  readonly bytes: number;
  refuse(refusal: OverBudget): void;
}

/** One limit on memory: a token's, a project's or the server's. */
export class Share {
  held = 0;
  /** Those under way that aren't small. */
  readonly loads = new Set<Load>();

  constructor(
    /** Begins a sentence. */
    readonly name: string,
    readonly limit: number,
  ) {}
}

/** What the tokens of one project have in common. A token for all projects is a tenant by itself. */
export interface Tenant {
  share: Share;
  pace: Pace;
  reads: LimitFunction;
  writes: LimitFunction;
  /** Lets one socket at a time finish a message that there is no room for, so that it can be told. */
  overdraft: LimitFunction;
  usedAt: number;
}

export class OverBudget extends ReinsError {
  constructor(message: string, retryAfter?: number) {
    super("LIMIT_EXCEEDED", message);
    this.retryAfter = retryAfter;
    // A stack trace would hold on to whatever was being read.
    this.stack = message;
  }
}

/** Whether it was refused only because others held the memory. */
export function isBusy(error: unknown): boolean {
  return error instanceof OverBudget && error.retryAfter !== undefined;
}

/** What needs room. */
export interface Claim {
  /** What it holds already. */
  readonly bytes: number;
  /** Whether it stays until the caller ends it, as a subscription does. */
  readonly isLasting?: boolean;
}

/** All that one caller holds. Each byte counts for its token, its tenant and the server. */
export class Account {
  /** The narrowest first. */
  readonly shares: [Share, ...Share[]];
  readonly pace: Pace;

  constructor(
    readonly tenant: Tenant,
    private readonly server: Share,
    token?: Share,
  ) {
    this.shares = token ? [token, tenant.share, server] : [tenant.share, server];
    this.pace = tenant.pace;
  }

  get held(): number {
    return this.shares[0].held;
  }

  /** Counts bytes whether or not they fit. A negative number gives them back. */
  count(bytes: number): void {
    for (const share of this.shares) share.held += bytes;
  }

  /** Ends loads that are larger than the claim until `more` bytes fit. Returns the refusal if they still don't. */
  makeRoom(claim: Claim, more: number): OverBudget | null {
    const needed = claim.bytes + more;
    for (const share of this.shares) {
      while (share.held + more > this.#limitOf(share, claim, more)) {
        const largest = claim.isLasting ? undefined : largestOf(share.loads);
        if (!largest || largest.bytes <= needed) return this.#refusal(share, claim, more);
        largest.refuse(busy(share));
      }
    }
    return null;
  }

  #limitOf(share: Share, { isLasting }: Claim, more: number): number {
    const holdsMuch = share === this.server && this.tenant.share.held + more > SMALL_BYTES;
    return share.limit * (1 - (isLasting ? FOR_REQUESTS : 0) - (holdsMuch ? FOR_SMALL_TENANTS : 0));
  }

  #refusal(full: Share, claim: Claim, more: number): OverBudget {
    const needed = claim.bytes + more;
    const tooSmall =
      this.shares.find((share) => needed > this.#limitOf(share, claim, more)) ??
      (needed > NEARLY_ALL * full.limit ? full : undefined);
    if (!tooSmall) return busy(full);
    return new OverBudget(
      `${tooSmall.name} has a budget of ${formatBytes(tooSmall.limit)}, and this takes more memory than that has room for. Send less, ask for smaller pages with "first", or do it in parts.`,
    );
  }
}

function busy({ name, limit }: Share): OverBudget {
  const message = `${name} has used up its budget of ${formatBytes(limit)} for requests under way and subscriptions. Try again shortly, or end some.`;
  return new OverBudget(message, 1);
}

function largestOf(loads: Set<Load>): Load | undefined {
  let largest: Load | undefined;
  for (const load of loads) if (load.bytes > (largest?.bytes ?? 0)) largest = load;
  return largest;
}
