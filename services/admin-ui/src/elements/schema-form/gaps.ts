import { brokenBound, isArray, itemOf, membersOf, type Field } from "@reins/settings/form";
import type { FieldState } from "./field-state.ts";

/** The fields that a held value still lacks, in the form's order. The field itself may be the one. */
export function gapsIn(field: Field, state: FieldState): Field[] {
  const { hold } = state;
  // Going back to what is inherited needs nothing.
  if (!hold || (hold.reason !== "new" && hold.value === undefined)) return [];

  const find = (place: Field, placeState: FieldState | undefined, isNeeded: boolean): Field[] => {
    const one = place.as(placeState?.variant);
    const { value, own, variant } = one;
    if (value === null || one.keyword("readOnly") === true) return [];
    if (value === undefined || (own === "" && !variant.options)) {
      if (!isNeeded && !(hold.reason === "copy" && placeState?.hadInheritedSecret)) return [];
      // The members of a plain group are on the screen already, and say more than its name does.
      if (variant.type !== "object" || one.secret || one.onDemand) return [one];
    }
    if (one.secret) return [];

    if (variant.type === "object") {
      const { tags, properties, hides } = membersOf(one);
      return [
        ...tags.flatMap((tag) => (tag.value === undefined ? tag.field : [])),
        ...properties.flatMap((member) =>
          hides(member)
            ? []
            : find(
                member,
                placeState?.children.get(String(member.place.key)),
                member.place.required === true,
              ),
        ),
      ];
    }
    if (own === undefined) return [];
    if (brokenBound((name) => one.keyword(name), own)) return [one];
    return isArray(own)
      ? own.flatMap((_, index) => find(itemOf(one, index), placeState?.rows[index], true))
      : [];
  };
  return find(field, state, true);
}
