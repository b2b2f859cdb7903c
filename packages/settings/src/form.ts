export { brokenBound } from "./form/bounds.ts";
export {
  blankOf,
  dropsSecrets,
  losesSecrets,
  storedAt,
  storedItems,
  storedObject,
  tupleLength,
  withImpliedMembers,
  withMember,
  withTag,
} from "./form/edit.ts";
export { Field } from "./form/field.ts";
export { itemOf, membersOf, type Members, type TagChoice } from "./form/members.ts";
export type { Option, Variant } from "./form/variants.ts";
export { fingerprint, getOwn, isArray, isObject, sameJson } from "./json.ts";
export { valueAt } from "./pointer.ts";
export { isGroup, isSecretPlaceholder } from "./placeholders.ts";
