import { isGroup, membersOf, storedAt, withTag, type Field, type TagChoice } from "@reins/settings/form";
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Control, Widget } from "../control.ts";
import { action, cross, setUpButton } from "../inputs/buttons.ts";
import { choiceMenu } from "../inputs/menus.ts";
import { mapEntries } from "./map-entries.ts";

const LANGUAGES = ["en", "de", "fr", "it"];

const isObjectField = (field: Field): boolean => field.variant.type === "object" || !field.place.parent;

/** An object: its properties, the keys of a map, and the menu of a tagged union. */
export const group: Widget = {
  fits: isObjectField,
  isMenu: (field) => membersOf(field).tags.length > 0,
  input(control) {
    const { field } = control;
    const [tag] = membersOf(field).tags;
    if (tag) return tagMenu(control, control, tag);
    if (isOpen(control) || field.variants.length > 1) return nothing;
    return setUpButton(control);
  },
  body: (control) => members(control, membersOf(control.field).allowedKeys ?? [], (key) => key),
};

/** A map of locale to text. */
export const localizedText: Widget = {
  ...group,
  isDefaultFor: () => false,
  body(control) {
    const names = new Intl.DisplayNames(control.form.locale, { type: "language" });
    const nameOf = (key: string): string => (/^[a-z]{2,3}(-[A-Z]{2})?$/.test(key) && names.of(key)) || key;
    return members(control, membersOf(control.field).allowedKeys ?? LANGUAGES, nameOf);
  },
};

function isOpen({ field, state }: Control): boolean {
  return state.isTyping || isGroup(field.value) || (field.value !== null && !field.onDemand);
}

/** `listed` are the keys of a map that get a field each, whether they have a value or not. */
function members(control: Control, listed: string[], nameOf: (key: string) => string): unknown {
  const { field, state, t } = control;
  if (!isOpen(control)) return nothing;
  const { tags, properties, hides, stale, open, allowedKeys, at } = membersOf(field);
  const fixed = open ? listed.filter((key) => !properties.some(({ place }) => place.key === key)) : [];
  const row = (member: Field, rowOptions?: object): [string, unknown] => [
    String(member.place.key),
    control.child(member, rowOptions),
  ];
  const rows = [
    // The root has no line of its own to hold its menu.
    ...tags
      .slice(field.place.parent ? 1 : 0)
      .map((tag) => row(tag.field, { widget: tagWidget(control, tag) })),
    ...properties
      .filter((property) => !hides(property) || state.child(String(property.place.key)).isTyping)
      .map((property) => row(property)),
    ...fixed.map((key) => row(at(key), { label: nameOf(key) })),
    ...stale.map((member) => {
      const label = String(member.place.key);
      const onClick = (): void => {
        control.editMember(member, undefined);
        control.form.commit();
        control.form.focus(`${control.id}-field`);
      };
      const remove = action({ look: "tool", name: t("remove", { label }), content: cross, onClick });
      return row(member, { label, widget: staleWidget, tools: control.disabled ? nothing : remove });
    }),
  ];
  if (rows.length === 0 && !open) return nothing;
  return html`<div class="members">
    ${repeat(
      rows,
      ([key]) => key,
      ([, content]) => content,
    )}
    ${open ? mapEntries(control, fixed, !allowedKeys) : nothing}
  </div>`;
}

const staleWidget: Widget = {
  fits: () => true,
  input: ({ t }) => html`<p class="hint">${t("stale")}</p>`,
};

function tagWidget(owner: Control, tag: TagChoice): Widget {
  return {
    fits: () => true,
    isMenu: () => true,
    resets: false,
    input: (control) => tagMenu(control, owner, tag),
  };
}

function tagMenu(control: Control, owner: Control, choice: TagChoice): TemplateResult {
  const { field } = owner;
  const isWhole = control === owner;
  const isNull = isWhole && field.own === null;
  const beneath = choice.beneath ?? (isWhole && field.beneath?.value === null ? field.beneath : undefined);
  const isOwn = isNull || choice.field.origin === "own";
  const current = field.value === null ? null : choice.value;
  return choiceMenu(control, {
    options: choice.options,
    value: current,
    isOwn,
    beneath,
    nullable: isWhole && field.nullable,
    disabled: !owner.replaceable,
    onDone: () => owner.endSteps(),
    onChoose(value) {
      const { name } = choice.tag;
      // The stored branch comes last, as it may have changed while another was held.
      for (const one of [field, owner.stored]) {
        if (one.value !== null) owner.state.setAside(branchOf(one, name), storedAt(one));
      }
      if (value === null) return owner.chooseBranch(null);
      const tag = value === undefined ? beneath?.value : value;
      const earlier = owner.state.setAsideFor([...branchOf(field, name).slice(0, -1), tag]);
      const kept = Object.entries(tag != null && isGroup(earlier) ? earlier : {}).filter(
        ([key]) => key !== name,
      );
      const chosen = withTag(field, choice, value);
      owner.chooseBranch(kept.length > 0 ? { ...Object.fromEntries(kept), ...chosen } : chosen);
    },
  });
}

/** The values of an object's tags, from the outermost down to the one with this name. */
function branchOf(field: Field, name: string): unknown[] {
  const { tags } = membersOf(field);
  return tags.slice(0, tags.findIndex(({ tag }) => tag.name === name) + 1).map(({ value }) => value);
}
