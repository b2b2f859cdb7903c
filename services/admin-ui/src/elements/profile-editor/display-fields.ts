import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { childOf } from "../../editing/tree.ts";
import type { Editor } from "../../fields/editor.ts";
import { messages as formMessages } from "../../fields/messages.ts";
import { conflictChoice } from "../../fields/save-state.ts";
import { textField } from "../../fields/text-field.ts";
import { button } from "../../ui/button.ts";
import { filterMenu } from "../../ui/filter-menu.ts";
import { iconField } from "./icon-field.ts";
import { messages } from "./messages.ts";
import type { ProfileRecord } from "./profile-resource.ts";
import type { ProfileFields } from "./profile-target.ts";

const LANGUAGES = "ar cs da de el en es fi fr he hi hu id it ja ko nb nl pl pt ro ru sv th tr uk vi zh".split(
  " ",
);
const allMessages = { ...formMessages, ...messages };

/** How a profile is shown: its name, description and icon, and the first two in other languages. */
export function displayFields(
  editor: Editor<ProfileFields>,
  inherited: ProfileRecord["inherited"],
): TemplateResult {
  const text = editor.view.text(allMessages);
  return html`
    ${textField(editor, { id: "name", field: "name", label: text("nameField"), placeholder: inherited.name })}
    ${textField(editor, {
      id: "description",
      field: "description",
      label: text("profileDescription"),
      placeholder: inherited.description.slice(0, 160),
      multiline: true,
    })}
    ${iconField(editor, inherited.icon)} ${translations(editor)}
  `;
}

function translations(editor: Editor<ProfileFields>): TemplateResult {
  const { view, draft, readonly } = editor;
  const text = view.text(allMessages);
  const names = new Intl.DisplayNames(view.language, { type: "language" });
  const nameOf = (locale: string): string => names.of(locale) ?? locale;
  const locales = Object.keys(draft.fields.translations);

  const translation = (locale: string): TemplateResult => {
    const path = childOf("/translations", locale);
    const language = nameOf(locale);
    const remove = button(text("profileRemoveLanguage", { language }), () => draft.edit(path, undefined));
    return html`<div class="translation" role="group" aria-label=${language}>
      ${textField(editor, { id: `name-${locale}`, field: `${path}/name`, label: `${text("nameField")} (${language})` })}
      ${textField(editor, {
        id: `description-${locale}`,
        field: `${path}/description`,
        label: `${text("profileDescription")} (${language})`,
        multiline: true,
      })}
      ${readonly ? nothing : html`<div class="field buttons">${remove}</div>`}
    </div>`;
  };
  // A language that one person added or removed whole clashes as a whole.
  const conflicts = Object.keys({ ...draft.fields.translations, ...draft.storedFields.translations }).map(
    (locale) => {
      const theirs = Object.values(draft.storedFields.translations[locale] ?? {})
        .filter(Boolean)
        .join("\n");
      return conflictChoice(
        view,
        draft,
        childOf("/translations", locale),
        theirs && `${nameOf(locale)}: ${theirs}`,
      );
    },
  );
  const label = text("profileAddLanguage");
  const add = filterMenu({
    label,
    all: `${label}…`,
    options: LANGUAGES.filter((locale) => !locales.includes(locale))
      .map((locale): [string, string] => [locale, nameOf(locale)])
      .sort(([, a], [, b]) => a.localeCompare(b, view.language)),
    chosen: "",
    onChoose: (locale) =>
      locale && draft.edit(childOf("/translations", locale), { name: null, description: null }),
  });
  return html`${repeat(locales, String, translation)} ${conflicts}
  ${readonly ? nothing : html`<div class="field" part="field"><span class="label lead">${text("profileLanguages")}</span>${add}</div>`}`;
}
