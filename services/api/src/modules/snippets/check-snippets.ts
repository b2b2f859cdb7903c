import { counted, quote, ReinsError, warning } from "../../core/errors.ts";
import { snippetId } from "../../core/ids.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { including } from "../../log/filter.ts";
import { ofKind, recordOf } from "../../log/kind.ts";
import { lockRefusal } from "../locks/check-locks-kept.ts";
import { includersByKey, includingSnippet, withIncluding } from "./includers.ts";

/**
 * A project has its own text only for a snippet that is overridable. As with a lock, that doesn't refuse what arrives
 * with the snippet: an export holds the texts that were stored before it stopped being so.
 */
export function checkOverridable(changes: ChangeSet): Promise<void> {
  return changes.findings.checkEach(ofKind(changes.requested, "SNIPPET"), async (snippet, before) => {
    const { projectId, key } = snippet;
    if (projectId === null) {
      const texts =
        before?.overridable && !snippet.overridable ? (await changes.count("SNIPPET", { key })) - 1 : 0;
      const message = `The own text of ${counted(texts, "project")} is kept, and isn't used while the snippet isn't overridable.`;
      return texts > 0 ? [warning("UNUSED_PROJECT_TEXT", message, "/overridable")] : [];
    }
    const id = snippetId(null, key);
    const isAllowed =
      changes.changeTo("SNIPPET", id) !== undefined || changes.allows("LOCKED_VALUES", snippet);
    if (isAllowed || (await changes.find("SNIPPET", id))?.overridable) return [];
    const message = `Snippet ${quote(key)} isn't overridable, so a project can't have its own text. Make the global snippet overridable first.`;
    throw new ReinsError("LOCKED", message, "/text");
  });
}

export async function checkDeletedAreNotIncluded(changes: ChangeSet): Promise<void> {
  const deleted = new Map(
    ofKind(changes.requested, "SNIPPET").flatMap((it) =>
      it.before?.projectId === null && !it.after ? [[it.before.key, it] as const] : [],
    ),
  );
  if (deleted.size === 0) return;
  const includers = await includersByKey(changes, [...deleted.keys()], undefined);
  for (const [key, change] of deleted) {
    const own = includers.get(key) ?? [];
    if (own.length === 0) continue;
    const fact = `Snippet ${quote(key)} is included by ${counted(own.length, "text")}`;
    changes.findings.add(
      change,
      own.every(({ holder }) => changes.allows("MISSING_SNIPPET", holder))
        ? warning("UNKNOWN_SNIPPET", `${fact}, in which {{> ${key}}} now stays as written.`)
        : new ReinsError(
            "IN_USE",
            `${fact}. Take it out of them, or force the deletion to leave {{> ${key}}} as written.`,
          ),
    );
  }
}

/** Locked instructions would be no more than a frame if anyone could change the global texts that they include. */
export async function checkNotHeldByLock(changes: ChangeSet): Promise<void> {
  const global = ofKind(changes.requested, "SNIPPET")
    .map(recordOf)
    .filter(({ projectId }) => projectId === null);
  if (changes.viewer.role === "ADMIN" || global.length === 0) return;
  const keys = await withIncluding(
    changes,
    global.map(({ key }) => key),
    [null],
  );
  const locking = { instructions: includingSnippet(keys), locks: including("/instructions") };
  const [holder] = [
    ...(await changes.findAll("OVERRIDE", locking, 1)),
    ...(await changes.findAll("PROFILE", locking, 1)),
  ];
  if (holder)
    throw await lockRefusal(changes, {
      holder,
      path: "/instructions",
      doing: "change a snippet that they include",
    });
}
