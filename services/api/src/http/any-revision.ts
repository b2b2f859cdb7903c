/** Stands in for a config's revision, under whatever alias, in an answer that is compared or shared. */
export const ANY_REVISION = Number.MAX_SAFE_INTEGER;

/**
 * Replaces the stand-in in a config and in its trial's two, and says whether there was one. The objects that GraphQL
 * builds have no prototype, which tells them from a user's JSON.
 */
export function putRevision(fields: Record<string, unknown>, revision: number | string): boolean {
  let found = false;
  for (const [name, value] of Object.entries(fields)) {
    const isSelection = typeof value === "object" && value !== null && Object.getPrototypeOf(value) === null;
    if (value === ANY_REVISION) fields[name] = revision;
    if (value === ANY_REVISION || (isSelection && putRevision(value as Record<string, unknown>, revision)))
      found = true;
  }
  return found;
}
