import type { Subject } from "../../base/events.ts";

export interface ProfileAddress {
  /** Absent for a global profile. */
  project?: string;
  blueprint: string;
  key: string;
}

export function subjectOf({ key, ...owner }: ProfileAddress): Subject {
  return { kind: "profile", ...owner, profile: key };
}
