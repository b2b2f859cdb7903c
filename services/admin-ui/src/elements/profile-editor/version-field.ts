import type { TemplateResult } from "lit";
import type { Editor } from "../../fields/editor.ts";
import { fieldRow } from "../../fields/field-row.ts";
import { menu, type MenuOption } from "../../fields/menu.ts";
import { conflictChoice } from "../../fields/save-state.ts";
import { proposedMark } from "../../proposing/proposed-mark.ts";
import { timeText } from "../../ui/time.ts";
import { messages } from "./messages.ts";
import type { ProfileRecord } from "./profile-resource.ts";
import type { ProfileFields } from "./profile-target.ts";

/** Pins the agent to one of its versions. `applied` is the one that the form shows now. */
export function versionField(
  { view, draft, readonly }: Editor<ProfileFields>,
  { versions, currentVersion }: ProfileRecord,
  applied: string | undefined,
): TemplateResult {
  const text = view.text(messages);
  const option = (version: string): MenuOption => {
    const { number, createdAt } = versions.find((it) => it.version === version) ?? {};
    const current = version === currentVersion && text("profileCurrentVersion");
    const label = [
      number ? `v${number}` : version.slice(0, 8),
      createdAt && timeText(view, createdAt),
      current,
    ]
      .filter(Boolean)
      .join(" · ");
    return { value: version, label };
  };
  const pin = draft.fields.blueprintVersion;
  const theirs = draft.storedFields.blueprintVersion;
  const caption = { id: "version", label: text("profileVersion") };
  const inheritsPin = !pin && applied && applied !== currentVersion;
  return fieldRow(
    {
      ...caption,
      hint: text("profileVersionHint"),
      mark: proposedMark(view, draft.target.subject, "blueprintVersion"),
    },
    menu(view, {
      ...caption,
      readonly,
      inherited: inheritsPin
        ? option(applied).label
        : text(pin ? "profileUnpinned" : "profileCurrentVersion"),
      entries: versions.map(({ version }) => option(version)),
      chosen: pin ? option(pin) : null,
      onChoose: (version) => draft.edit("blueprintVersion", version),
    }),
    conflictChoice(view, draft, "blueprintVersion", theirs && option(theirs).label),
  );
}
