import { ReinsError } from "./errors.ts";

export interface GuardedInput {
  expectedRevision?: number | null;
}

/** `current` goes into the payload, so that the caller can merge without another read. */
export class Conflict extends ReinsError {
  constructor(
    message: string,
    path: string,
    readonly current: object,
  ) {
    super("CONFLICT", message, path);
  }
}

export function checkExpectedRevision(
  { expectedRevision }: GuardedInput,
  record: { revision: number } | null,
  subject: string,
  current: object = {},
): void {
  if (expectedRevision == null || expectedRevision === (record?.revision ?? 0)) return;
  const state = !record
    ? "doesn't exist"
    : expectedRevision === 0
      ? `already exists, at revision ${record.revision}`
      : `is at revision ${record.revision}`;
  const message = `${subject} ${state}, and you expected revision ${expectedRevision}. Look at how it stands now, then try again.`;
  throw new Conflict(message, "/expectedRevision", current);
}
