import { ReinsError } from "./request.ts";

export class UnknownScope extends ReinsError {
  readonly kind: "project" | "list";
  readonly key: string;

  constructor(kind: UnknownScope["kind"], key: string) {
    super("NOT_FOUND", `There is no ${kind} "${key}".`);
    this.kind = kind;
    this.key = key;
  }
}

/** The API answers null for a project or list that doesn't exist. */
export function requireFound<Found>(found: Found | null, kind: UnknownScope["kind"], key: string): Found {
  if (found === null) throw new UnknownScope(kind, key);
  return found;
}
