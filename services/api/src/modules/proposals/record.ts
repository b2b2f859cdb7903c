import type { Viewer } from "../../core/access.ts";
import type { Stored } from "../../core/records.ts";

export type ProposalStatus = "OPEN" | "ON_TRIAL" | "RELEASED" | "CLOSED";

export type Author = Pick<Viewer, "actorId" | "name">;

/** All that decides whether someone's approval counts. A review keeps it, as their token may be gone by the release. */
export interface Reviewer extends Author, Pick<Viewer, "role" | "hidePrompts"> {
  isLimited: boolean;
  /** The actor id of whoever made their token. */
  makerId: string | null;
  /** Set where a PROVISIONER did. */
  isProvisioned: boolean;
}

export interface Review extends Reviewer {
  verdict: "APPROVE" | "REQUEST_CHANGES" | "COMMENT";
  comment: string | null;
  revision: number;
}

export interface Guard {
  metric: string;
  tolerance: number;
}

export type TrialEnd = "STOPPED" | "GUARD" | "CONFLICT" | "RELEASED";

/** Projects are named by their ids, so that erasing one leaves nothing of it here. */
export interface Trial {
  /** Null for all. */
  projectIds: string[] | null;
  /** While it runs, only those that a guard took out. Its `TRIAL` records know them all. */
  excludedProjectIds: string[];
  percent: number;
  guards: Guard[];
  /** The commits that made the changes that it tries, that started it, and that last set its projects or its percent. */
  editedIn: number;
  startedIn: number;
  sinceRevision: number;
  /** In milliseconds since 1970, as runs' times are. */
  since: number;
  endedAt: number | null;
  end: TrialEnd | null;
  reason: string | null;
}

/** Its id is its number. Its changes are rows of `proposedChanges`. */
export interface ProposalRecord extends Stored {
  number: number;
  /** The maker's own name for it, such as a branch's. */
  key: string | null;
  projectId: string | null;
  projectKey: string | null;
  title: string;
  description: string | null;
  status: ProposalStatus;
  authors: Author[];
  reviews: Review[];
  /** The latest. */
  trial: Trial | null;
  createdIn: number;
  /** The commit that last edited its changes, and how many it then had. */
  editedIn: number;
  changeCount: number;
  releasedIn: number | null;
  forced: boolean;
}

export const NOT_ENDED: ProposalStatus[] = ["OPEN", "ON_TRIAL"];

export function hasEnded({ status }: ProposalRecord): boolean {
  return !NOT_ENDED.includes(status);
}

declare module "../../core/records.ts" {
  interface Records {
    PROPOSAL: ProposalRecord;
  }
}
