export type Values = Record<string, unknown>;

export interface FormProblem {
  /** A JSON Pointer into the values. */
  path: string;
  message: string;
  /** `ERROR`, unless it is `WARNING`. */
  severity?: string;
  /** Lit content to show in place of the message, such as buttons that settle it. */
  content?: unknown;
}

export interface FormLock {
  /** A JSON Pointer into the values. The lock covers everything under it. */
  path: string;
  /** Who locks it, in words. */
  by: string;
}

export interface FormModel {
  name: string;
  label: string;
  mode?: string | null;
  /** Marks it as retired, with the label of the model that runs in its place. It is then no longer offered. */
  replacedBy?: string;
}

export interface FormAgent {
  key: string;
  name: string;
}

export interface FormIcon {
  name: string;
  /** SVG shapes, as `[element, attributes]` pairs. */
  shapes: unknown;
}
