import pLimit from "p-limit";
import { rightsOf, type Viewer } from "../access.ts";
import { Account, Share, type Tenant } from "./account.ts";
import { Pace, Traffic } from "./pace.ts";

export interface BudgetLimits {
  serverBytes: number;
  projectBytes: number;
  tokenBytes: number;
  /** The fraction of the server's time that one tenant's slow work may take. */
  timeShare: number;
}

/** What a token for all projects may hold, as a fraction of the server's limit. */
const WIDE_TOKEN_SHARE = 3 / 4;

/** Of the ten connections that a server reads with. */
const CONNECTIONS = { paced: 2, trusted: 7 };
/** How many of a paced tenant's writes may wait for the lock, ahead of everyone else's. */
const PACED_WRITES = 2;

const IDLE_MS = 60_000;

/** Shares out one server's memory, database connections and time among its callers. */
export class Budget {
  readonly server: Share;
  /** For the server's own work. */
  readonly own: Account;
  /** For all sockets that haven't shown a token yet. */
  readonly strangers: Account;

  readonly #accounts = new Map<string | null, Account>();
  readonly #tenants = new Map<string, Tenant>();
  readonly #traffic = new Traffic();
  readonly #unpaced = new Pace(this.#traffic, null);
  #sweptAt = Date.now();

  constructor(private readonly limits: BudgetLimits) {
    this.server = new Share("This server", limits.serverBytes);
    const unpaced = (share: Share): Account => new Account(newTenant(share, this.#unpaced), this.server);
    this.own = unpaced(new Share("This server", this.#wideBytes));
    this.strangers = unpaced(new Share("Sockets without a token", limits.serverBytes / 8));
  }

  /** The account of a caller who has just asked for something. */
  accountOf(viewer: Viewer): Account {
    const now = Date.now();
    if (now - this.#sweptAt > IDLE_MS) this.#sweep(now);
    const account = this.#accounts.get(viewer.id) ?? this.#open(viewer);
    account.tenant.usedAt = now;
    this.#traffic.note(account.pace, now);
    return account;
  }

  /** For work that is done once for all the tokens with this one's rights. No one token answers for it. */
  jointAccountOf(viewer: Viewer): Account {
    return new Account(this.#tenantOf(viewer, rightsOf(viewer)), this.server);
  }

  #open(viewer: Viewer): Account {
    const token = viewer.projects ? new Share("This token", this.limits.tokenBytes) : undefined;
    const account = new Account(this.#tenantOf(viewer, `token ${viewer.id}`), this.server, token);
    this.#accounts.set(viewer.id, account);
    return account;
  }

  /** A token for several projects is no part of any one's share, so none of them can crowd it out. */
  #tenantOf({ projects, role }: Viewer, keyWithoutProjects: string): Tenant {
    const key = projects ? String(projects.map(({ id }) => id).sort()) : keyWithoutProjects;
    let tenant = this.#tenants.get(key);
    if (!tenant) {
      const { projectBytes, timeShare } = this.limits;
      const share = projects
        ? new Share("This project", projectBytes)
        : new Share("This token", this.#wideBytes);
      // The other tokens for all projects run the fleet or a portal, or could change what every project runs anyway.
      const isPaced = projects !== null || role === "VIEWER";
      tenant = newTenant(share, isPaced ? new Pace(this.#traffic, timeShare) : this.#unpaced);
      this.#tenants.set(key, tenant);
    }
    return tenant;
  }

  get #wideBytes(): number {
    return this.limits.serverBytes * WIDE_TOKEN_SHARE;
  }

  /** Every request and socket holds some bytes, so nothing is using an account that holds none. */
  #sweep(now: number): void {
    this.#sweptAt = now;
    for (const [id, account] of this.#accounts) if (account.held === 0) this.#accounts.delete(id);
    for (const [key, { share, usedAt }] of this.#tenants) {
      if (share.held === 0 && now - usedAt > IDLE_MS) this.#tenants.delete(key);
    }
  }
}

function newTenant(share: Share, pace: Pace): Tenant {
  return {
    share,
    pace,
    reads: pLimit(pace.isPaced ? CONNECTIONS.paced : CONNECTIONS.trusted),
    writes: pLimit(pace.isPaced ? PACED_WRITES : Infinity),
    overdraft: pLimit(1),
    usedAt: Date.now(),
  };
}
