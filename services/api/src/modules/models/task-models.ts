import type { Values } from "@reins/settings";
import { and, count, eq, sql, type SQL } from "drizzle-orm";
import type { Viewer } from "../../core/access.ts";
import type { ReadDb } from "../../database/database.ts";
import { overrides } from "../overrides/table.ts";
import { isSeenBy } from "../scopes/lookups.ts";
import type { ModelFields } from "./mentions.ts";

/** What some tasks' overrides all say of models. */
export interface AlikeTasks extends ModelFields {
  values: Record<string, Values> | null;
  tasks: number;
}

/** Whether an override's settings can name a model: it has some for one of these blueprints, and a text among them. */
export function mayNameModels(blueprintKeys: string[]): SQL {
  const { values } = overrides;
  // A text that is a value is followed by a comma or a closing bracket.
  return sql`case when ${values}::text = '{}' or ${values}::text !~ '"\\s*[]},]' then false
    else ${values}::jsonb ?| ${sql.param(blueprintKeys)}::text[] end`;
}

/** Tasks outnumber all other layers, so the database counts those that are alike. */
export function readAlikeTasks(
  tx: ReadDb,
  viewer: Viewer,
  withModelSettings: string[],
): Promise<AlikeTasks[]> {
  const { scope, projectId, model, fallbackModels, values } = overrides;
  const settings = sql<string | null>`case when ${mayNameModels(withModelSettings)} then ${values}::text end`;
  return tx
    .select({
      model,
      fallbackModels,
      values: settings.mapWith((text: string) => JSON.parse(text) as AlikeTasks["values"]),
      tasks: count(),
    })
    .from(overrides)
    .where(and(eq(scope, "TASK"), isSeenBy(viewer, projectId)))
    .groupBy(sql`1, 2, 3`);
}
