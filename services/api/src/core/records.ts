import type { Problem } from "@reins/agent-defs";
import type { Values } from "@reins/settings";

// The change log holds these records as JSON, for good. A field may be added; none may change its meaning.

interface Stored {
  /** Unique within its kind. See ids.ts. */
  id: string;
  /** The commit that last wrote the record. */
  revision: number;
}

export interface ProjectRecord extends Stored {
  key: string;
  name: string;
}

export interface ListRecord extends Stored {
  projectId: string;
  key: string;
  name: string;
  workingDir: string | null;
  defaultCommitType: string | null;
}

export interface TaskRecord extends Stored {
  projectId: string;
  key: string;
  listKey: string | null;
  title: string | null;
}

/** What overrides and profiles both set. */
export interface LayerFields {
  model: string | null;
  instructions: string | null;
  keepInherited: boolean;
  /** JSON Pointers to what nearer layers can't change, sorted. A task's override has none. */
  locks: string[];
}

export type OverrideScope = "GLOBAL" | "PROJECT" | "LIST" | "TASK";

export interface OverrideRecord extends Stored, LayerFields {
  scope: OverrideScope;
  projectId: string | null;
  /** Set on a list's override only. */
  listKey: string | null;
  taskKey: string | null;
  agentBlueprint: string | null;
  agentProfile: string | null;
  /** By blueprint key. Lists and tasks only. */
  values: Record<string, Values>;
}

export interface Translation {
  locale: string;
  name: string | null;
  description: string | null;
}

export interface ProfileRecord extends Stored, LayerFields {
  /** Null for a global profile. */
  projectId: string | null;
  blueprintKey: string;
  key: string;
  isDefault: boolean;
  /** Holds the agent at this version. Null inherits. */
  blueprintVersion: string | null;
  name: string | null;
  description: string | null;
  icon: string | null;
  translations: Translation[];
  values: Values;
}

export type LayerRecord = OverrideRecord | ProfileRecord;

export interface AgentToggleRecord extends Stored {
  projectId: string;
  blueprintKey: string;
  enabled: boolean;
}

/** Says which definition is current, and how its file or its workers are doing. Its id is the blueprint's key. */
export interface BlueprintRecord extends Stored {
  version: string;
  /** Who keeps it up to date. `PUSH` is a file that was sent from elsewhere. */
  origin: "BUILT_IN" | "CATALOG" | "PUSH" | "WORKER";
  /** For `CATALOG`: the folder as it was configured. */
  folder: string | null;
  path: string | null;
  /** Only a worker's goes `OFFLINE`, and only a file's `BROKEN` or `REMOVED`. */
  status: "ONLINE" | "OFFLINE" | "BROKEN" | "REMOVED";
  problems: Problem[];
}

/** Configurations get `to` wherever a layer names the retired model, which is this record's id. */
export interface ModelReplacementRecord extends Stored {
  to: string;
}

export type RunOutcome = "SUCCEEDED" | "FAILED" | "CANCELLED";

/** It outlives its project, list and task, so it holds their keys. Its lease is kept apart, and isn't logged. */
export interface RunRecord extends Stored {
  projectId: string | null;
  projectKey: string | null;
  listKey: string | null;
  taskKey: string | null;
  blueprintKey: string | null;
  title: string | null;
  status: "RUNNING" | "EXPIRED" | RunOutcome;
  /** The content hash of its configuration and variables. */
  snapshot: string;
  configHash: string;
  metadata: Record<string, unknown> | null;
  idempotencyKey: string | null;
  /** Tells a retry from another request under the same idempotency key. */
  inputHash: string | null;
  startedBy: string;
  /** The commits that started it, and that ended its being `RUNNING`. Their times are the run's. */
  startRevision: number;
  endRevision: number | null;
}

export type Role = "ADMIN" | "EDITOR" | "VIEWER" | "RUNNER";

/** Its id is the hash of its secret. */
export interface TokenRecord extends Stored {
  name: string;
  role: Role;
  /** Null opens all. The id decides, so a new project under an old key stays closed. */
  projects: { id: string; key: string }[] | null;
  hidePrompts: boolean;
  /** In milliseconds since 1970. */
  expiresAt: number | null;
  createRevision: number;
  revokeRevision: number | null;
}

export interface Records {
  BLUEPRINT: BlueprintRecord;
  PROFILE: ProfileRecord;
  PROJECT: ProjectRecord;
  LIST: ListRecord;
  TASK: TaskRecord;
  OVERRIDE: OverrideRecord;
  AGENT_TOGGLE: AgentToggleRecord;
  MODEL_REPLACEMENT: ModelReplacementRecord;
  RUN: RunRecord;
  TOKEN: TokenRecord;
}

export type RecordKind = keyof Records;

/** A record before a commit has given it a revision. */
export type Draft<Kind extends RecordKind> = Omit<Records[Kind], "revision">;
