import { html, type TemplateResult } from "lit";
import type { Editor } from "../../fields/editor.ts";
import { fieldRow } from "../../fields/field-row.ts";
import { menu, type MenuOption } from "../../fields/menu.ts";
import { messages as formMessages } from "../../fields/messages.ts";
import { conflictChoice } from "../../fields/save-state.ts";
import { textField } from "../../fields/text-field.ts";
import { lockedBy } from "../../locks/field-lock.ts";
import type { ListFields } from "./list-resource.ts";
import { messages } from "./messages.ts";

const COMMIT_TYPES = "chore feat fix refactor docs test ci perf style build".split(" ");

/** A list's own fields. `browse` stands beside the working directory. */
export function generalFields(
  editor: Editor<ListFields>,
  browse: unknown,
  dirLockedBy?: string,
): TemplateResult {
  const { view, draft, readonly } = editor;
  const text = view.text({ ...formMessages, ...messages });
  const commitType = { id: "commit-type", label: text("listCommitType") };
  const option = (type: string): MenuOption => ({ value: type, label: type });
  return html`
    ${textField(editor, { id: "name", field: "name", label: text("nameField"), whenBlank: text("nameRequired") })}
    ${textField(
      { ...editor, readonly: readonly || !!dirLockedBy },
      {
        id: "working-dir",
        field: "workingDir",
        label: text("listWorkingDir"),
        hint: text("listWorkingDirHint"),
        beside: dirLockedBy ? undefined : browse,
        mark: dirLockedBy && lockedBy(view, dirLockedBy),
      },
    )}
    ${fieldRow(
      commitType,
      menu(view, {
        ...commitType,
        readonly,
        entries: COMMIT_TYPES.map(option),
        chosen: option(draft.fields.defaultCommitType),
        onChoose: (type) => type && draft.edit("defaultCommitType", type),
      }),
      conflictChoice(view, draft, "defaultCommitType", draft.storedFields.defaultCommitType),
    )}
  `;
}
