import { membersOf, storedAt, storedObject } from "@reins/settings/form";
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Control } from "../control.ts";
import { action, addButton, cross } from "../inputs/buttons.ts";
import { isLeaving, syncText } from "../inputs/text-box.ts";
import { FieldState, type Entry } from "../field-state.ts";
import { holdBlank } from "../hold.ts";
import { isWithin } from "../../../editing/tree.ts";

/** The keys of a map that people name themselves. An inherited key can be neither renamed nor removed. */
export function mapEntries(control: Control, except: string[], mayAdd: boolean): TemplateResult {
  const { field, form, state, t } = control;
  const keys = membersOf(field)
    .entries.map(({ place }) => String(place.key))
    .filter((key) => !except.includes(key));
  // Rows keep their order, whichever the server returns the keys in.
  const kept = state.entries.filter((entry) => {
    // A new entry ends when its value is released. One that gets its name from outside meanwhile stays apart.
    if (entry.isNew && keys.includes(entry.key)) {
      if (!entry.state.hold) entry.isNew = false;
      else Object.assign(entry, { key: "", typed: entry.typed ?? entry.key });
    }
    const { typing, isTyping, hold } = entry.state;
    return entry.isNew || keys.includes(entry.key) || typing || isTyping || hold || entry.typed !== undefined;
  });
  const added = keys.filter((key) => !kept.some((entry) => entry.key === key));
  const entries = (state.entries = [...kept, ...added.map((key) => ({ key, state: new FieldState() }))]);
  const rows = entries.map((entry) => [entry, row(control, entry, entries, except)] as const);

  const add = (): void => {
    const entry = { key: "", state: new FieldState(), isNew: true };
    entries.push(entry);
    form.focus(`${entry.state.id}-key`);
  };
  const isEmpty = entries.length + except.length + membersOf(field).properties.length === 0;
  return html`${repeat(
    rows,
    ([entry]) => entry,
    ([, content]) => content,
  )}
  ${
    mayAdd && !control.disabled
      ? addButton(control, isEmpty, add)
      : isEmpty
        ? html`<p class="hint aside">${t("none")}</p>`
        : nothing
  }`;
}

function row(control: Control, entry: Entry, entries: Entry[], reserved: string[]): unknown {
  const { field, form, t } = control;
  const { at, declares } = membersOf(field);
  const errorOf = (name: string): string | undefined => {
    const isTaken = entries.some((other) => other !== entry && other.key === name);
    if (!name) return t("needsName");
    return isTaken || declares(name) || reserved.includes(name) ? t("nameTaken") : undefined;
  };
  const typed = entry.typed?.trim();
  const error = typed === undefined ? undefined : errorOf(typed);
  // A new entry's value can be reached with Tab only if its box is enabled before the name is left.
  if (entry.isNew && typed !== undefined) entry.key = error ? "" : typed;

  const member = at(entry.key);
  // The name decides which schema applies, so an untouched blank follows it.
  if (entry.isNew && !entry.state.hold?.isMeant && !entry.state.variant) holdBlank(member, entry.state);
  const label = entry.key || t("newEntry");
  const isFixed =
    member.beneath !== undefined &&
    !entry.isNew &&
    (!field.inList || (member.beneath.layer === null && field.origin === "own"));
  if (isFixed || control.disabled || form.locks.some(({ path }) => isWithin(path, member.path)))
    return control.child(member, { label }, entry.state);

  const rename = (): void => {
    const name = entry.typed?.trim();
    if (name === undefined || errorOf(name)) return;
    const [stored, earlier] = [storedAt(member), entry.key];
    Object.assign(entry, { key: name, typed: undefined });
    if (stored !== undefined && name !== earlier) {
      const pairs = Object.entries(storedObject(field)).map(([key, held]) => [
        key === earlier ? name : key,
        held,
      ]);
      control.edit(Object.fromEntries(pairs));
    }
    form.commit();
    form.update();
  };
  const heading = html`<input
    id="${entry.state.id}-key"
    class="control key"
    part="control"
    autocomplete="off"
    spellcheck="false"
    placeholder=${t("name")}
    aria-label=${t("nameOf", { label: entry.isNew ? t("newEntry") : label })}
    aria-describedby="${entry.state.id}-problems"
    aria-invalid=${error !== undefined}
    ${syncText(entry.typed ?? entry.key)}
    @input=${({ target }: Event) => {
      entry.typed = (target as HTMLInputElement).value;
      form.update();
    }}
    @blur=${(event: Event) => isLeaving(event, control) && rename()}
    @keydown=${({ key, isComposing }: KeyboardEvent) => key === "Enter" && !isComposing && rename()}
  />`;

  const remove = (): void => {
    entries.splice(entries.indexOf(entry), 1);
    if (storedAt(member) !== undefined) control.editMember(member, undefined);
    form.commit();
    form.announce(t("removed", { label }));
    form.focus(`${control.id}-add`);
  };
  const tools = action({ look: "tool", name: t("remove", { label }), content: cross, onClick: remove });
  const disabled = entry.isNew === true && entry.key === "";
  const isRenaming = typed !== undefined && typed !== entry.key;
  return control.child(member, { label, heading, tools, disabled, error, isRenaming }, entry.state);
}
