import type { Problem } from "@reins/agent-defs/internal";
import type { LayerParameters } from "@reins/prompt/parameters";
import type { Values } from "@reins/settings";

// The change log holds these records as JSON, for good. Where one changes its shape, so must its kind's `upgrade`.

export interface Stored {
  /** Unique within its kind. See ids.ts. */
  id: string;
  /** The commit that last wrote the record. */
  revision: number;
}

export interface ProjectRecord extends Stored {
  key: string;
  name: string;
  /** In MiB, in place of the server's quota on what limited tokens store. */
  quotaMb: number | null;
  /** The `lineageId` of the PROVISIONER that made it. */
  provisionerId: string | null;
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
  /** Null inherits, and an empty list means none. */
  fallbackModels: string[] | null;
  parameters: LayerParameters;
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
  /** What others than ADMIN may store in a project's layers. The global override and projects' only. */
  allowedModels: string[] | null;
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

export interface AgentSwitchRecord extends Stored {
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

/** A text that `{{> key}}` includes: the global one, or a project's own. */
export interface SnippetRecord extends Stored {
  projectId: string | null;
  key: string;
  text: string;
  /** Whether projects' texts are used. Always false on one of those. */
  overridable: boolean;
}

/** Serves a proposal in one project, or without one in all. The proposal's own record has the rest of its trial. */
export interface TrialRecord extends Stored {
  projectId: string | null;
  proposal: number;
  percent: number;
  /** The commit that started the trial. It serves the changes that the proposal had then. */
  startedIn: number;
  /** Random, and new whenever those changes are stored in another way, so that servers can keep them under it. */
  edition: string;
  /** Set where the project has left the trial. */
  isExcluded: boolean;
}

/** The kinds that the cascade reads, by name. A module with a kind of its own adds it here from its record.ts. */
export interface Records {
  BLUEPRINT: BlueprintRecord;
  PROFILE: ProfileRecord;
  PROJECT: ProjectRecord;
  LIST: ListRecord;
  TASK: TaskRecord;
  OVERRIDE: OverrideRecord;
  AGENT_TOGGLE: AgentSwitchRecord;
  MODEL_REPLACEMENT: ModelReplacementRecord;
  SNIPPET: SnippetRecord;
  TRIAL: TrialRecord;
}

export type RecordKind = keyof Records;

export type AnyRecord = Records[RecordKind];

/** A record before a commit has given it a revision. */
export type Draft<Kind extends RecordKind> = Omit<Records[Kind], "revision">;
