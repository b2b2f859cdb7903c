import { sql, type SQL } from "drizzle-orm";
import type { Kinds } from "../log/kinds.ts";
import type { RecordReader } from "../log/record-reader.ts";
import { FROM_TABLES } from "./from-tables.ts";
import { EMPTY_PART, partKey } from "./parts.ts";
import { entriesOfKinds, idSql, readEntries, type ReadParts } from "./read-parts.ts";

export interface TaskAddress {
  level: "task";
  projectId: string;
  taskKey: string;
}

const FROM = { ...FROM_TABLES, name: "reins_task_parts" };

/** The parts of tasks, without those of their lists, projects and agents. */
export async function readTaskParts(
  records: Pick<RecordReader, "kinds" | "db">,
  addresses: TaskAddress[],
): Promise<ReadParts> {
  const tasks = JSON.stringify(
    addresses.map(({ projectId, taskKey }) => ({ project: projectId, task: taskKey })),
  );
  const { revision, parts } = await readEntries(records, FROM, () => entriesOfTasks(records.kinds), {
    tasks,
  });
  for (const key of addresses.map(partKey)) if (!parts.has(key)) parts.set(key, EMPTY_PART);
  return { revision, parts };
}

function entriesOfTasks(kinds: Kinds): SQL {
  const inTasks = kinds.all.filter(({ config }) => config?.cacheParts.task);
  return sql`
    with asked as materialized (
      select * from json_to_recordset(${sql.placeholder("tasks")}) as sent(project text, task text)
    )
    ${entriesOfKinds(FROM, inTasks, ({ config }) => sql`select ${idSql(config?.cacheParts.task as string)} from asked`)}`;
}
