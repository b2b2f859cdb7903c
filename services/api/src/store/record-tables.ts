import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import type { RecordKind, Records } from "../core/records.ts";
import {
  agentToggles,
  blueprints,
  lists,
  modelReplacements,
  overrides,
  profiles,
  projects,
  runs,
  tasks,
  tokens,
} from "./tables.ts";

type RecordTable<Row> = PgTable & { id: AnyPgColumn; $inferSelect: Row };

/** The type holds each table to its record: a row is the record, field for field. */
export const RECORD_TABLES: { [Kind in RecordKind]: RecordTable<Records[Kind]> } = {
  BLUEPRINT: blueprints,
  PROFILE: profiles,
  PROJECT: projects,
  LIST: lists,
  TASK: tasks,
  OVERRIDE: overrides,
  AGENT_TOGGLE: agentToggles,
  MODEL_REPLACEMENT: modelReplacements,
  RUN: runs,
  TOKEN: tokens,
};
