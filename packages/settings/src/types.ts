/** A JSON Schema for an object, as `prepareSchema` returned it. Never mutated: work on it is cached by identity. */
export type SettingsSchema = Record<string, unknown>;

/** What one layer stores, or what all of them merge to. */
export type Values = Record<string, unknown>;

/** Stands for a secret wherever its plain text may not appear. */
export interface SecretPlaceholder {
  $secret: string;
}

export interface ValuesPatch {
  /** Merged in, after `unset`. */
  set?: Values | null;
  /** JSON Pointers to inherit again. The empty pointer means all. */
  unset?: string[] | null;
}

export interface SettingsIssue {
  code:
    | "INVALID_VALUE"
    | "MISSING_VALUE"
    | "STALE_VALUE"
    | "HIDDEN_REQUIRED"
    | "BAD_SCHEMA"
    | "LIMIT_EXCEEDED";
  /** Says what is wrong and what to do. It never quotes a value, which could be a secret. */
  message: string;
  /** A JSON Pointer into the values or, for a schema's own issues, into the schema. */
  path: string;
}

export interface ValueCandidate {
  /** An index into the layers that were merged, or null for the schema's default. */
  layer: number | null;
  value: unknown;
  used: boolean;
  /** Whether this layer's lock holds the value. */
  locked: boolean;
}

/** A stored value that a further layer's lock leaves unused. Both layers are indexes. */
export interface OverruledValue {
  path: string;
  layer: number;
  by: number;
}

export interface ValueOrigin {
  /** A JSON Pointer to something that is replaced whole: a scalar, an array, a secret or an empty object. */
  path: string;
  /** Nearest first. */
  candidates: ValueCandidate[];
}

export interface MergedValues {
  values: Values;
  origins: ValueOrigin[];
  /** A `STALE_VALUE` for each stored value that was left out because its property is gone. */
  stale: SettingsIssue[];
  overruled: OverruledValue[];
}

export interface CheckedWrite {
  /** What the layer stores after the patch. New secrets are still in plain text. */
  values: Values;
  errors: SettingsIssue[];
  warnings: SettingsIssue[];
}
