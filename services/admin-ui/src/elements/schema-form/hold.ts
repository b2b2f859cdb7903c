import {
  blankOf,
  fingerprint,
  getOwn,
  isArray,
  isGroup,
  membersOf,
  sameJson,
  storedAt,
  withImpliedMembers,
  type Field,
} from "@reins/settings/form";
import type { FieldState, Hold } from "./field-state.ts";

/** The field as the person sees it: with the value that is held for it, in the variant that they picked. */
export function shownField(stored: Field, { hold, variant }: FieldState): Field {
  return (hold ? stored.withOwn(hold.value) : stored).as(variant);
}

export function startHold(stored: Field, state: FieldState, hold: Hold): void {
  state.hold = { ...hold, stored: storedAt(stored) };
  state.hold.value = withImpliedMembers(shownField(stored, state));
}

/** Holds the least that can stand at a field that isn't there yet. */
export function holdBlank(stored: Field, state: FieldState, value = blankOf(stored)): void {
  startHold(stored, state, { reason: "new", value, isMeant: false });
}

/** Before each render, takes in what has changed from outside since the last. */
export function followOutsideChanges(stored: Field, state: FieldState): void {
  if (state.hold) followSharedProperties(stored, state.hold);
  else if (state.shown && !state.typing && state.isTyping) keepBranch(stored, state, state.shown);
}

/** The properties beside a union belong to every branch, so a held branch mustn't bring their old values back. */
function followSharedProperties(stored: Field, hold: Hold): void {
  const [before, now, held] = [hold.stored, storedAt(stored), hold.value];
  hold.stored = now;
  if (hold.reason !== "branch" || !isGroup(held) || sameJson(before, now)) return;
  const shared = stored.place.declared.nodes.flatMap((node) => [...node.properties.keys()]);
  const tags = membersOf(stored).tags.map(({ tag }) => tag.name);
  const changes = shared
    .filter((key) => !tags.includes(key) && sameJson(getOwn(held, key), getOwn(before, key)))
    .map((key) => [key, getOwn(now, key)] as const);
  const merged = Object.entries({ ...held, ...Object.fromEntries(changes) });
  hold.value = Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

/** Holds the branch that somebody is typing in, once the value has gone over to another. */
function keepBranch(stored: Field, state: FieldState, shown: Field): void {
  const now = shownField(stored, state);
  if (branchOf(now) === branchOf(shown) && showsTyping(now, state)) return;

  const own = storedAt(shown) ?? (isArray(shown.value) ? [] : {});
  // The tags may have been inherited.
  const value = isGroup(own) ? { ...own, ...tagsOf(shown) } : own;
  const variant = shown.variants.indexOf(shown.variant);
  // No value can bring back a property that a new schema has dropped.
  if (!showsTyping(stored.withOwn(value).as(variant), state)) return;
  state.variant = variant;
  startHold(stored, state, { reason: "branch", value, isMeant: true });
}

function tagsOf(field: Field): Record<string, unknown> {
  const tags = field.variant.type === "object" ? membersOf(field).tags : [];
  return Object.fromEntries(
    tags.flatMap(({ tag, value }) => (value === undefined ? [] : [[tag.name, value]])),
  );
}

function branchOf(field: Field): string {
  return fingerprint([field.variant.type, tagsOf(field)]);
}

/** Whether the field has a place for the member that is being typed in. */
function showsTyping(field: Field, { children }: FieldState): boolean {
  const [key] = [...children].find(([, child]) => child.isTyping) ?? [];
  if (key === undefined) return true;
  const { properties, open, declares } = membersOf(field);
  return properties.some(({ place }) => place.key === key) || (open && !declares(key));
}
