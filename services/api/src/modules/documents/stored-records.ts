import { and, isNull, or, type SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { Records } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import { modelReplacements } from "../models/table.ts";
import { overrides } from "../overrides/table.ts";
import { profiles } from "../profiles/table.ts";
import { lists } from "../scopes/table.ts";
import { agentToggles } from "../switches/table.ts";

/** What a document can speak of in some scopes, besides their projects and tasks. */
export type StoredRecords = {
  [Kind in "LIST" | "OVERRIDE" | "PROFILE" | "AGENT_TOGGLE" | "MODEL_REPLACEMENT"]: Records[Kind][];
};

export interface Scopes {
  global: boolean;
  projectIds: string[];
  /** Whether the overrides of tasks count. */
  tasks: boolean;
}

export async function storedRecords(tx: Db, { global, projectIds, tasks }: Scopes): Promise<StoredRecords> {
  const inScopes = (projectId: AnyPgColumn): SQL | undefined =>
    or(isAnyOf(projectId, projectIds), global ? isNull(projectId) : undefined);
  return {
    LIST: await tx.select().from(lists).where(inScopes(lists.projectId)),
    OVERRIDE: await tx
      .select()
      .from(overrides)
      .where(and(inScopes(overrides.projectId), tasks ? undefined : isNull(overrides.taskKey))),
    PROFILE: await tx.select().from(profiles).where(inScopes(profiles.projectId)),
    AGENT_TOGGLE: await tx.select().from(agentToggles).where(inScopes(agentToggles.projectId)),
    MODEL_REPLACEMENT: global ? await tx.select().from(modelReplacements) : [],
  };
}
