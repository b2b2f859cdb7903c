import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { View } from "../../base/view.ts";
import { canAdminister } from "../../client/permissions.ts";
import { draftOf } from "../../editing/draft-of.ts";
import type { Draft } from "../../editing/draft.ts";
import { changedParameters } from "../../editing/parameters.ts";
import { valueAt, withValueAt } from "../../editing/tree.ts";
import type { Editor } from "../../fields/editor.ts";
import { sectionHeading } from "../../fields/field-row.ts";
import { messages as formMessages } from "../../fields/messages.ts";
import { saveForm } from "../../fields/save-form.ts";
import { adminOnlyBy } from "../../locks/admin-only.ts";
import { heldPaths } from "../../locks/lockable.ts";
import { overrideFields, readMenus } from "../../overrides/override-form.ts";
import { overrideOf, type OverrideFields } from "../../overrides/override-resource.ts";
import { button } from "../../ui/button.ts";
import type { DialogContent, Dialog } from "../../ui/dialog.ts";
import { both, loaded } from "../../ui/loaded.ts";
import { notice } from "../../ui/notice.ts";
import { generalFields } from "./general-fields.ts";
import { listOf, type ListFields } from "./list-resource.ts";
import { messages } from "./messages.ts";
import type { PickDirectory } from "./pick-directory.ts";

interface ListDialog {
  project: string;
  list: string;
  pickDirectory?: PickDirectory;
}

const browseFailures = new WeakMap<Draft<ListFields>, string>();

/** A list's own fields and its override, under one Save button. */
export function listDialog(view: View, dialog: Dialog, options: ListDialog): DialogContent {
  const { readonly } = view;
  const text = view.text({ ...formMessages, ...messages });
  const scope = { project: options.project, list: options.list };
  const list = view.read(listOf(scope.project, scope.list));
  const reading = both(both(list, view.read(overrideOf(scope))), readMenus(view, scope));

  const body = loaded(view, reading, ([[target, override], menus]) => {
    const general = { view, readonly, draft: draftOf(view, target, "onSubmit") };
    const agent = { view, readonly, draft: draftOf(view, override.target, "onSubmit") };
    const failure = browseFailures.get(general.draft);
    const fields = html`
      ${sectionHeading(text("generalSection"))}
      ${keyed(general.draft, generalFields(general, browseButton(general, options), adminOnlyBy(view, scope.project, "/workingDir")))}
      ${failure ? notice("error", failure) : nothing}
      ${sectionHeading(view.t("agent"), readonly ? nothing : button(text("listReset"), () => reset(agent)))}
      ${overrideFields(agent, override, menus, { isDescribed: true })}
    `;
    // The override comes first, as it is the one that a server is likely to refuse.
    return saveForm(view, { drafts: [agent.draft, general.draft], readonly, dialog }, fields);
  });
  return { title: text("listSettings"), hint: list.data?.stored.fields.name ?? scope.list, body };
}

function browseButton(
  { view, draft, readonly }: Editor<ListFields>,
  { project, list, pickDirectory }: ListDialog,
): TemplateResult | typeof nothing {
  if (!pickDirectory || readonly) return nothing;
  const browse = async (): Promise<void> => {
    browseFailures.delete(draft);
    try {
      const picked = await pickDirectory({ project, list, workingDir: draft.fields.workingDir });
      if (picked) draft.edit("workingDir", picked);
    } catch (error) {
      // A browser's own picker throws this when it is cancelled.
      if (error instanceof Error && error.name !== "AbortError") browseFailures.set(draft, error.message);
    }
    view.update();
  };
  return button(view.text(messages)("listBrowse"), () => void browse());
}

/** What this layer locks stays, unless an administrator resets it. */
function reset({ view, draft }: Editor<OverrideFields>): void {
  draft.discard();
  const stored = draft.storedFields;
  const kept = canAdminister(view) ? [] : heldPaths(stored);
  const blank = {
    agent: null,
    model: null,
    fallbackModels: null,
    parameters: {},
    instructions: null,
    values: {},
  };
  const { parameters, values, ...rest } = kept.reduce(
    (tree, path) => withValueAt(tree, path, valueAt(stored, path)),
    blank,
  );
  for (const field of ["agent", "model", "fallbackModels", "instructions"] as const)
    draft.edit(field, rest[field]);
  if (!rest.instructions) draft.edit("keepInherited", false);
  for (const [path, value] of changedParameters(stored.parameters, parameters)) draft.edit(path, value);
  draft.edit("/values", values);
}
