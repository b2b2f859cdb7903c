import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import type { RecordKind, Records } from "../core/records.ts";
import { blueprints } from "../modules/blueprints/table.ts";
import { modelReplacements } from "../modules/models/table.ts";
import { overrides } from "../modules/overrides/table.ts";
import { profiles } from "../modules/profiles/table.ts";
import { runs } from "../modules/runs/table.ts";
import { lists, projects, tasks } from "../modules/scopes/table.ts";
import { agentToggles } from "../modules/switches/table.ts";
import { tokens } from "../modules/tokens/table.ts";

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
