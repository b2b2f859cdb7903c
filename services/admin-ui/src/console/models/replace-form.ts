import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { runsAgents } from "../../fields/model-menu.ts";
import { summary, targetList } from "../../impact/impact-view.ts";
import { loaded } from "../../ui/loaded.ts";
import { menuRow, textRow } from "../../fields/dialog-rows.ts";
import type { PageContext } from "../parts/page.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { write } from "../parts/write.ts";
import { ReplaceModelDocument } from "./generated/models.ts";
import { messages } from "./messages.ts";
import { previewOf, type Impact, type Model } from "./resources.ts";

/** Retires a model, or brings a retired one back. Either can be confirmed only once its preview is shown. */
export function replaceForm(
  { view, toast }: Pick<PageContext, "view" | "toast">,
  model: Model,
  models: Model[],
): DialogForm {
  const text = view.text(messages);
  const from = model.name;
  const action = model.replacedBy ? "restore" : "retire";
  const successors = models.filter((other) => canReplace(model, other));
  /** Empty until one is chosen. Null ends the replacement. */
  let to = action === "restore" ? null : "";
  let note = "";

  async function run(): Promise<void> {
    const sent = { from, to };
    const { result } = await write(view, ReplaceModelDocument, { ...sent, note: note.trim() || null });
    toast.done(text(`${action}Done`, { from, to: sent.to ?? "" }), result.revision);
  }

  const successorRow = (): TemplateResult =>
    menuRow(view, {
      id: "successor",
      label: text("successor"),
      hint: successors.length === 0 ? text("noSuccessor") : undefined,
      options: [["", text("choose")], ...successors.map(({ name, label }) => [name, label] as const)],
      value: to ?? "",
      onChange: (chosen) => (to = chosen),
    });

  return () => {
    const preview = to === "" ? undefined : view.read(previewOf(from, to));
    const isShown = preview?.data !== undefined && !preview.error;
    return {
      title: text(`${action}Title`, { from }),
      hint: text(`${action}Hint`),
      fields: html`${action === "retire" ? successorRow() : nothing}
      ${textRow(view, { id: "note", label: text("note"), hint: text("noteHint"), value: note, onChange: (typed) => (note = typed) })}
      ${preview ? loaded(view, preview, (impact) => impactOf(view, impact)) : nothing}`,
      submit: { label: text(action), run: isShown ? run : undefined },
    };
  };
}

/** An embedding model can't stand in for one that chats, nor the other way round. */
function canReplace(model: Model, other: Model): boolean {
  const fits = !model.isOnOffer || (runsAgents(model) ? runsAgents(other) : other.mode === model.mode);
  return fits && other.isOnOffer && !other.replacedBy && other.name !== model.name;
}

function impactOf(view: View, impact: Impact): TemplateResult {
  return html`<div class="impact">
    <p class="label" role="status">
      ${impact && impact.changed + impact.changedAgents > 0 ? summary(view, impact, "impactChanges") : view.text(messages)("changesNothing")}
    </p>
    ${impact?.changed ? targetList(view, impact) : nothing}
  </div>`;
}
