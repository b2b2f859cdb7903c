import type { Viewer } from "../../core/access.ts";
import type { Stored } from "../../core/records.ts";

/** Its id is the hash of its secret. */
export interface TokenRecord extends Stored, Omit<Viewer, "id"> {
  /** The actor id of whoever made it. Null for a sign-in, and for a token of an earlier release. */
  makerId: string | null;
  /** The `lineageId` of the PROVISIONER that it belongs to. */
  provisionerId: string | null;
  createRevision: number;
  revokeRevision: number | null;
}

export function hasExpired({ expiresAt }: TokenRecord): boolean {
  return expiresAt !== null && Date.now() >= expiresAt;
}

declare module "../../core/records.ts" {
  interface Records {
    TOKEN: TokenRecord;
  }
}
