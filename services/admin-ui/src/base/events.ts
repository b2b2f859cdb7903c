/** The record that an event is about. Keys that don't apply are absent. */
export interface Subject {
  kind: "override" | "profile" | "switch";
  project?: string;
  list?: string;
  task?: string;
  blueprint?: string;
  profile?: string;
}

export interface ReinsEventDetails {
  /** The person changed a field. It isn't saved yet. A bare settings form has no subject. */
  "reins-change": Partial<Subject> & { field: string; value: unknown };
  /** The server stored these fields. `revision` suits `effectiveConfig(atLeast:)`. */
  "reins-saved": Subject & { fields: string[]; revision: number };
  /** Loading failed, or, with a subject, saving did. */
  "reins-error": Partial<Subject> & { code: string; message: string };
}

type ReinsEvents = { [Type in keyof ReinsEventDetails]: CustomEvent<ReinsEventDetails[Type]> };

declare global {
  interface GlobalEventHandlersEventMap {
    "reins-change": ReinsEvents["reins-change"];
    "reins-saved": ReinsEvents["reins-saved"];
    "reins-error": ReinsEvents["reins-error"];
  }
}

export function emit<Type extends keyof ReinsEventDetails>(
  element: Element,
  type: Type,
  detail: ReinsEventDetails[Type],
): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
