import { isGroup } from "@reins/settings";
import { isParameterGroup } from "./parameters.ts";

/** Whether a field is compared and undone piece by piece: each setting, parameter and score counts as a field. */
export function isSplit(path: string, versions: unknown[]): boolean {
  return (
    (path.startsWith("/values") || path === "/scores" || isParameterGroup(path)) &&
    versions.every((it) => it === undefined || isGroup(it))
  );
}
