import type { Subject } from "../base/events.ts";
import type { Resource } from "../client/resource.ts";
import type { Write } from "../editing/target.ts";
import { changedPaths, keysOf, overlaps, valueAt, withValueAt, type Tree } from "../editing/tree.ts";
import { ProposedChangesDocument, type ProposedChangesQuery } from "./generated/proposed-changes.ts";

type ProposedChange = ProposedChangesQuery["proposedFields"][number];

// The API takes each of these lists whole, while a form edits their entries one by one.
const LOCKS = "/locks";
const TRANSLATIONS = "/translations";

/** What a proposal does to one record. False where it doesn't hold that. */
export function proposedChange(subject: Subject, number: number): Resource<ProposedChange | false> {
  const { project, list, blueprint, profile, snippet } = subject;
  const address = { project, list, blueprint, profile, snippet };
  return {
    key: ["proposedChange", address, number],
    async load(send) {
      const { proposedFields } = await send(ProposedChangesDocument, address);
      return proposedFields.find(({ proposal }) => proposal.number === number) ?? false;
    },
    affectedBy: ({ kind }) => kind === "PROPOSAL",
    alsoFollows: ["PROPOSAL"],
  };
}

/** Whether edits at these paths take the place of something that is proposed. No path stands for the whole record. */
export function isReplacedBy(held: ProposedChange, edited: string[]): boolean {
  const paths = [
    ...held.paths.filter((path) => path !== LOCKS && path !== TRANSLATIONS),
    ...translatedTexts(held).map(([path]) => path),
  ];
  return edited.length === 0 || paths.some((path) => !path || isAmong(path, edited));
}

/**
 * A write of edits to the live record, as it has to go into a proposal that changes that record too. Where it sends
 * more than was edited, the live values would take the proposed ones out.
 */
export function addedTo(held: ProposedChange, write: Write<object>, edited: string[]): Write<object> {
  let { before, patch } = write;
  // The write makes the record anew there, so it has to bring all that the form shows.
  if (held.paths.includes("") && held.change.action === "DELETED")
    return { ...write, before: { ...before, values: {}, parameters: {} }, patch: { ...before, ...patch } };

  const settings = held.change.differences
    .filter(({ path }) => path !== LOCKS && path !== TRANSLATIONS)
    .filter(({ after, setToNull }) => after !== null || setToNull === "AFTER")
    .map(({ path, after }) => [path, after] as const);
  // What stands on both sides is no edit. It keeps its place in a list or a group, and can stay locked.
  for (const [path, value] of [...settings, ...translatedTexts(held)]) {
    if (isAmong(path, edited)) continue;
    before = withValueAt(before, path, value);
    if ((keysOf(path)[0] as string) in patch) patch = withValueAt(patch, path, value);
  }

  const own = valueAt(patch, LOCKS) as string[] | undefined;
  if (!own) return { ...write, before, patch };
  const [was, is] = sidesOf<string>(held, LOCKS);
  const locks = new Set([
    ...own.filter((lock) => is.includes(lock) || !was.includes(lock)),
    ...is.filter((lock) => !was.includes(lock)),
  ]);
  return { ...write, before, patch: { ...patch, locks: [...locks].sort() } };
}

function isAmong(path: string, edited: string[]): boolean {
  return edited.some((other) => overlaps(other, path));
}

/** The names and descriptions that a proposal changes, by their paths in a form. A removed one is `undefined`. */
function translatedTexts(held: ProposedChange): [path: string, text: unknown][] {
  const [was, is] = sidesOf<{ locale: string }>(held, TRANSLATIONS).map((list) =>
    Object.fromEntries(list.map(({ locale, ...texts }) => [locale, texts])),
  ) as [Tree, Tree];
  return changedPaths(was, is, TRANSLATIONS).map((path) => [path, valueAt({ translations: is }, path)]);
}

function sidesOf<Entry>({ change }: ProposedChange, list: string): [before: Entry[], after: Entry[]] {
  const { before, after } = change.differences.find(({ path }) => path === list) ?? {};
  return [(before ?? []) as Entry[], (after ?? []) as Entry[]];
}
