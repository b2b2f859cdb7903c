/** The record that an event is about. Keys that don't apply are absent. */
export interface Subject {
  kind: "override" | "profile" | "switch" | "list" | "snippet" | "revert" | "proposal";
  project?: string;
  list?: string;
  task?: string;
  blueprint?: string;
  profile?: string;
  snippet?: string;
  proposal?: number;
}

/** Some runs, by the filters of `<reins-runs>` and of the API's `runs`. Keys that don't apply are absent. */
export interface RunSelection {
  project?: string;
  blueprint?: string;
  blueprintVersion?: string;
  model?: string;
  failed?: true;
  since: string;
  until: string;
}

export interface ReinsEventDetails {
  /** The person changed a field. It isn't saved yet. A bare settings form has no subject. */
  "reins-change": Partial<Subject> & { field: string; value: unknown };
  /** The server stored these fields. `revision` suits `effectiveConfig(atLeast:)`. */
  "reins-saved": Subject & { fields: string[]; revision: number };
  /** The proposal with this number now holds these fields. Nothing is live. */
  "reins-proposed": Subject & { fields: string[]; proposal: number };
  /** The person chose to open a list, a profile or a proposal. `preventDefault()` keeps the element from opening it. */
  "reins-open": Subject;
  /** The person chose to see some runs. */
  "reins-open-runs": RunSelection;
  /** The person chose to see a commit. */
  "reins-open-commit": { revision: number };
  /** Loading failed, or, with a subject, saving did. */
  "reins-error": Partial<Subject> & { code: string; message: string };
}

type ReinsEvents = { [Type in keyof ReinsEventDetails]: CustomEvent<ReinsEventDetails[Type]> };

declare global {
  interface GlobalEventHandlersEventMap {
    "reins-change": ReinsEvents["reins-change"];
    "reins-saved": ReinsEvents["reins-saved"];
    "reins-proposed": ReinsEvents["reins-proposed"];
    "reins-open": ReinsEvents["reins-open"];
    "reins-open-runs": ReinsEvents["reins-open-runs"];
    "reins-open-commit": ReinsEvents["reins-open-commit"];
    "reins-error": ReinsEvents["reins-error"];
  }
}

/** False when a listener prevented the default. */
export function emit<Type extends keyof ReinsEventDetails>(
  element: Element,
  type: Type,
  detail: ReinsEventDetails[Type],
): boolean {
  const cancelable = type === "reins-open";
  return element.dispatchEvent(new CustomEvent(type, { detail, cancelable, bubbles: true, composed: true }));
}
