import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { View } from "../../base/view.ts";
import { canAdminister } from "../../client/permissions.ts";
import type { Resource } from "../../client/resource.ts";
import { addMenu } from "../../fields/add-menu.ts";
import type { Editor } from "../../fields/editor.ts";
import { fieldError, refusalOf } from "../../fields/field-error.ts";
import { fieldRow } from "../../fields/field-row.ts";
import { modelLabel } from "../../fields/model-menu.ts";
import { modelNamed, withReplacements, type Models } from "../../fields/models.ts";
import { conflictChoice } from "../../fields/save-state.ts";
import { dryRunOf } from "../../impact/dry-run.ts";
import type { OverrideFields } from "../../overrides/override-resource.ts";
import { proposedMark } from "../../proposing/proposed-mark.ts";
import { chip } from "../../ui/chip.ts";
import { notice } from "../../ui/notice.ts";
import { GlobalAllowedModelsDocument } from "./generated/allowed-models.ts";
import { messages } from "./messages.ts";

const ID = "allowed-models";

const globalList: Resource<string[] | null> = {
  key: ["globalAllowedModels"],
  load: async (send) => (await send(GlobalAllowedModelsDocument, {})).globalOverride?.allowedModels ?? null,
  affectedBy: ({ kind, projectKey }) => kind === "OVERRIDE" && !projectKey,
};

/** The `allowedModels` of the global defaults or a project's. Whoever can't change them sees what applies. */
export function allowedModelsField(editor: Editor<OverrideFields>, models: Models): unknown {
  const { view, draft, readonly } = editor;
  if (canAdminister(view) && !readonly) return editableList(editor, models);
  const text = view.text(messages);
  const names = models.allowed ? inUse(models, models.allowed) : draft.storedFields.allowedModels;
  if (!names) return nothing;
  return html`<div class="field" part="field">
    <div class="lead">
      <p class="label">${text("allowedModels")}</p>
      <p class="hint">${text("allowedByAdmin")}</p>
    </div>
    <p class="entry-box">${labelsOf(models, names) || text("allowedNone")}</p>
  </div>`;
}

function editableList({ view, draft }: Editor<OverrideFields>, models: Models): unknown {
  const text = view.text(messages);
  const { project } = draft.target.subject;
  const names = draft.fields.allowedModels ?? [];
  const listed = project ? view.read(globalList).data : null;
  const global = listed && withReplacements(models, listed);
  const offered = inUse(models, global ?? models.known.map(({ name }) => name));
  // The server refuses an empty list, so the last model takes the limit with it.
  const set = (next: string[]): void => draft.edit("allowedModels", next.length > 0 ? next : null);
  const modelChip = (name: string): unknown => {
    const { label, replacement = name } = modelNamed(models, name);
    const remove = (): void => {
      set(names.filter((other) => other !== name));
      view.host.shadowRoot?.getElementById(ID)?.focus();
    };
    const named = modelLabel(view, models, name);
    const shown =
      global?.includes(replacement) === false ? text("allowedNotGlobally", { name: named }) : named;
    return chip(shown, { label: text("allowedRemove", { name: label }), run: remove });
  };
  const { warnings = [] } = dryRunOf(view, draft) ?? draft.lastSave ?? {};
  const theirs = draft.storedFields.allowedModels;

  return fieldRow(
    {
      id: ID,
      label: text("allowedModels"),
      hint: text(project ? "allowedInProject" : "allowedGlobally"),
      mark: proposedMark(view, draft.target.subject, "allowedModels"),
    },
    html`<div class="entry-box allowed-models">
      ${repeat(names, (name) => name, modelChip)}
      ${addMenu({
        id: ID,
        label: text("allowedAdd"),
        options: offered.flatMap((name) =>
          names.includes(name) ? [] : { value: name, label: modelNamed(models, name).label },
        ),
        onAdd: (name) => set([...names, name]),
      })}
      <p class="hint" aria-live="polite">${outcome(view, models, names, global)}</p>
    </div>`,
    fieldError(ID, refusalOf(draft, "allowedModels")),
    warnings.map(({ path, message }) => (path === "/allowedModels" ? notice("warning", message) : nothing)),
    conflictChoice(view, draft, "allowedModels", theirs && labelsOf(models, theirs)),
  );
}

/** What can be chosen, where the list itself doesn't show that. */
function outcome(view: View, models: Models, names: string[], global: string[] | null | undefined): string {
  const text = view.text(messages);
  if (!global) return names.length > 0 ? "" : text("allowedAll");
  const own = names.length > 0 ? withReplacements(models, names) : global;
  const left = inUse(models, own).filter((name) => global.includes(name));
  return text("allowedLeft", { models: labelsOf(models, left) || text("allowedNone") });
}

function inUse(models: Models, names: string[]): string[] {
  return names.filter((name) => !modelNamed(models, name).replacedBy);
}

function labelsOf(models: Models, names: string[]): string {
  return names.map((name) => modelNamed(models, name).label).join(", ");
}
