import { sql } from "drizzle-orm";
import type { Viewer } from "../../core/access.ts";
import { Condition } from "../../log/filter.ts";

/** For a token's `projects`: it opens this project, or with null all of them. */
export function opening(projectId: string | null): Condition | null {
  if (projectId === null) return null;
  return new Condition(
    "opening",
    JSON.stringify([{ id: projectId }]),
    (column, sent) => sql`(${column} is null or ${column} @> ${sent}::jsonb)`,
    (projects) => (projects as Viewer["projects"])?.some(({ id }) => id === projectId) ?? true,
  );
}
