import { ClientError } from "./request.ts";

const MESSAGE_KEYS = { project: "unknownProject", list: "unknownList" } as const;

/** The API answers null for a project or list that doesn't exist. */
export function requireFound<Found>(
  found: Found | null,
  kind: keyof typeof MESSAGE_KEYS,
  key: string,
): Found {
  if (found === null) throw new ClientError("NOT_FOUND", MESSAGE_KEYS[kind], { key });
  return found;
}
