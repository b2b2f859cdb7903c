import type { Viewer } from "../../core/access.ts";
import type { Stored } from "../../core/records.ts";

/** Its id is the hash of its secret. */
export interface TokenRecord extends Stored, Omit<Viewer, "id"> {
  createRevision: number;
  revokeRevision: number | null;
}

declare module "../../core/records.ts" {
  interface Records {
    TOKEN: TokenRecord;
  }
}
