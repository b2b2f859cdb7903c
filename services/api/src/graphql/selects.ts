import { Kind, type GraphQLResolveInfo, type SelectionSetNode } from "graphql";

/** Whether a query asks the field being resolved for one of these fields. One under `@skip` counts too. */
export function selects({ fieldNodes, fragments }: GraphQLResolveInfo, ...names: string[]): boolean {
  const seen = new Set<SelectionSetNode>();
  function isIn(set: SelectionSetNode | undefined): boolean {
    if (!set || seen.has(set)) return false;
    seen.add(set);
    return set.selections.some((it) =>
      it.kind === Kind.FIELD
        ? names.includes(it.name.value)
        : isIn((it.kind === Kind.INLINE_FRAGMENT ? it : fragments[it.name.value])?.selectionSet),
    );
  }
  return fieldNodes.some(({ selectionSet }) => isIn(selectionSet));
}
