import type { Complaint } from "./complaints.ts";

/** `forbidden` is an undeclared key that the schema itself rules out, by `additionalProperties: false`. */
export type FaultKind = "invalid" | "missing" | "undeclared" | "forbidden";

/** Takes what a check finds. */
export interface Findings {
  /** Whether the value is only being tried, as a layer wrote it: old names and all. */
  readonly trial: boolean;
  add(kind: FaultKind, path: string, complaint: Complaint): void;
  /** Something couldn't be checked, such as a sealed secret. */
  doubt(): void;
}

/** How well a value fits a branch or a condition. */
export class Fit implements Findings {
  readonly trial = true;
  readonly counts: Record<FaultKind, number> = { invalid: 0, missing: 0, undeclared: 0, forbidden: 0 };
  sure = true;
  /** About the first fault. */
  complaint?: Complaint;

  add(kind: FaultKind, _path: string, complaint: Complaint): void {
    this.counts[kind]++;
    this.complaint ??= complaint;
  }

  doubt(): void {
    this.sure = false;
  }

  /** As plain JSON Schema sees it, for which objects are open. */
  get holds(): boolean {
    return this.counts.invalid + this.counts.missing + this.counts.forbidden === 0;
  }
}

export function ignoringMissing(findings: Findings): Findings {
  return {
    trial: findings.trial,
    add: (kind, path, complaint) => {
      if (kind !== "missing") findings.add(kind, path, complaint);
    },
    doubt: () => findings.doubt(),
  };
}
