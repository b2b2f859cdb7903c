import { html, nothing, type TemplateResult } from "lit";
import { menuRow, textRow } from "../../fields/dialog-rows.ts";
import { runsAgents } from "../../fields/model-menu.ts";
import { proposableForm } from "../../proposing/proposable-form.ts";
import type { Proposable } from "../../proposing/proposable.ts";
import { isUnderRule } from "../../proposing/review-state.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { Basis, unlessConflict } from "../parts/basis.ts";
import { impactSection, isShown } from "../parts/impact-section.ts";
import type { PageContext } from "../parts/page.ts";
import { undoOf } from "../parts/undo.ts";
import { write } from "../parts/write.ts";
import { ReplaceModelDocument, type ReplaceModelInput } from "./generated/models.ts";
import { messages } from "./messages.ts";
import { allModels, isReplacement, previewOf, replacementOf, type Model } from "./resources.ts";

/** Retires a model, or brings a retired one back. Either can be confirmed only once its preview is shown. */
export function replaceForm(context: PageContext, model: Model): DialogForm {
  const { view, toast } = context;
  const text = view.text(messages);
  const from = model.name;
  const action = model.replacedBy ? "restore" : "retire";
  /** Empty until one is chosen. Null ends the replacement. */
  let to = action === "restore" ? null : "";
  let note = "";
  const basis = new Basis(context, {
    resource: replacementOf(from),
    fieldOf: ({ replacedBy }) => replacedBy ?? "",
    seen: model.replacedBy ?? "",
    mine: () => (to === "" ? undefined : (to ?? "")),
    clashText: ({ replacedBy }) =>
      replacedBy ? text("retiredMeanwhile", { from, to: replacedBy }) : text("restoredMeanwhile", { from }),
  });

  const entered = (): ReplaceModelInput => ({ from, to, note: note.trim() || null });
  const change: Proposable = {
    project: undefined,
    async write(send, mode) {
      const input = { ...entered(), expectedRevision: basis.revision, ...mode };
      return (await send(ReplaceModelDocument, { input })).result;
    },
  };

  async function run(): Promise<void> {
    const sent = entered();
    const answer = await basis.write((expectedRevision) =>
      write(view, ReplaceModelDocument, { input: { ...sent, expectedRevision } }),
    );
    toast.done(
      () => text(`${action}Done`, { from, to: sent.to ?? "" }),
      undoOf(answer, { affectedBy: isReplacement }),
    );
  }

  function successorRow(): TemplateResult {
    const successors = view.read(allModels).data?.filter((other) => canReplace(model, other)) ?? [];
    // The chosen one may have been retired since.
    if (!successors.some(({ name }) => name === to)) to = "";
    return menuRow(view, {
      id: "to",
      label: text("successor"),
      hint: successors.length === 0 ? text("noSuccessor") : undefined,
      options: [["", text("choose")], ...successors.map(({ name, label }) => [name, label] as const)],
      value: to ?? "",
      onChange: (chosen) => (to = chosen),
    });
  }

  return (failure) => {
    const successor = action === "retire" ? successorRow() : nothing;
    const { data: stored, isBlocked, notice } = basis.read();
    const dryRun = to === "" || isBlocked ? undefined : view.read(previewOf(from, to));
    const preview = dryRun && { ...dryRun, data: dryRun.data?.impact };
    const outlook = dryRun?.data ?? { needsReview: isUnderRule(view, undefined) };
    const proposing = { change, outlook, failure };
    return proposableForm(view, proposing, {
      title: text(`${action}Title`, { from }),
      hint: text(`${action}Hint`),
      fields: html`${successor}
      ${textRow(view, { id: "note", label: text("note"), hint: text("noteHint"), value: note, onChange: (typed) => (note = typed) })}
      ${preview ? impactSection(view, preview, text("changesNothing")) : nothing}`,
      summary: notice,
      failureText: unlessConflict(failure),
      submit: {
        label: text(action),
        run: isShown(preview) && stored ? run : undefined,
      },
    });
  };
}

/** An embedding model can't stand in for one that chats, nor the other way round. */
function canReplace(model: Model, other: Model): boolean {
  const fits = !model.isOnOffer || (runsAgents(model) ? runsAgents(other) : other.mode === model.mode);
  return fits && other.isOnOffer && !other.replacedBy && other.name !== model.name;
}
