import type { AgentDefinition, Problem } from "@reins/agent-defs";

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
  name: string | null;
  description: string | null;
  icon: string | null;
  translations: Translation[];
}

export interface AgentToggleRecord extends Stored {
  projectId: string;
  blueprintKey: string;
  enabled: boolean;
}

/** Says which definition is current, and how its file is doing. Its id is the blueprint's key. */
export interface BlueprintRecord extends Stored {
  version: string;
  source: "FILE";
  /** Null for a built-in agent. */
  folder: string | null;
  path: string | null;
  status: "ONLINE" | "BROKEN" | "REMOVED";
  problems: Problem[];
}

export interface Records {
  BLUEPRINT: BlueprintRecord;
  PROFILE: ProfileRecord;
  PROJECT: ProjectRecord;
  LIST: ListRecord;
  TASK: TaskRecord;
  OVERRIDE: OverrideRecord;
  AGENT_TOGGLE: AgentToggleRecord;
}

export type RecordKind = keyof Records;

/** A record before a commit has given it a revision. */
export type Draft<Kind extends RecordKind> = Omit<Records[Kind], "revision">;

/** A definition under its content hash. It is stored once, and never changes. */
export type VersionedDefinition = AgentDefinition & { version: string };

/** The bulky parts of a definition, which lists and menus do without. */
export type BlueprintBody = Pick<AgentDefinition, "prompt" | "frontMatter">;

export type Blueprint = BlueprintRecord & Omit<AgentDefinition, keyof BlueprintBody>;
