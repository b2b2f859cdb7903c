import { differences, type Difference } from "../../core/differences.ts";
import { reorderedSettings } from "../../core/key-order.ts";
import type { Context } from "../../graphql/context.ts";
import { changeAt, type ChangeHeader } from "../../log/read.ts";

export async function changeDifferences(
  { store, viewer }: Context,
  header: ChangeHeader,
): Promise<Difference[]> {
  const kind = store.kinds.get(header.kind);
  const reading = { store, viewer, revision: header.revision };
  const { before, after } = header.records ?? (await changeAt(store.records, header));
  const [was = {}, is = {}] = await Promise.all(
    [before, after].map(async (record) => (record ? kind.publicFields(record, reading) : {})),
  );
  // A new or deleted record's `keepInherited: false` says nothing. A switch's or a setting's false does.
  const own = differences(was, is).filter(
    (it) => /^\/(enabled|values)/.test(it.path) || !(isUnset(it.before) && isUnset(it.after)),
  );
  return [
    ...own,
    ...reorderedSettings(was, is, header.kind === "OVERRIDE"),
    ...((before && after && (await kind.contentDifferences?.(before, after, reading))) ?? []),
  ];
}

function isUnset(value: unknown): boolean {
  return value === null || value === false || (Array.isArray(value) && value.length === 0);
}
