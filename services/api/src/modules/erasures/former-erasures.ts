import type { Db } from "../../database/database.ts";
import { erasures, erasureSalts, type ErasureRecord } from "./table.ts";

/** The erasures of a database that a restore replaces, oldest first. */
export interface FormerErasures {
  erasures: ErasureRecord[];
  salts: { salt: string }[];
}

export async function readFormerErasures(tx: Db): Promise<FormerErasures> {
  return {
    erasures: await tx.select().from(erasures).orderBy(erasures.revision),
    salts: await tx.select().from(erasureSalts),
  };
}
