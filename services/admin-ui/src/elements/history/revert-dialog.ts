import { html, nothing } from "lit";
import type { View } from "../../base/view.ts";
import { writeAndReport } from "../../editing/write-and-report.ts";
import editorStyles from "../../fields/editor.css?inline";
import { expectedImpact } from "../../impact/impact-view.ts";
import { proposableForm } from "../../proposing/proposable-form.ts";
import type { Proposable } from "../../proposing/proposable.ts";
import dialogStyles from "../../ui/dialog.css?inline";
import { FormDialog, type DialogForm } from "../../ui/form-dialog.ts";
import { loaded } from "../../ui/loaded.ts";
import { RevertDocument } from "./generated/revert.ts";
import { messages } from "./messages.ts";
import { previewDetails, previewOf, type Preview } from "./revert-preview.ts";

const PROPOSABLE_KINDS = ["BLUEPRINT", "PROFILE", "OVERRIDE", "AGENT_TOGGLE", "MODEL_REPLACEMENT", "SNIPPET"];

/** The history has no dialog until its first revert, which keeps `FormDialog` out of its first download. */
export function createDialog(view: View): FormDialog {
  view.useStyles(editorStyles, dialogStyles);
  return new FormDialog(view);
}

/** Shows what reverting a commit would do, and does it once the person agrees. */
export function revertForm(view: View, revision: number): DialogForm {
  const text = view.text(messages);
  let note = "";

  const revert = (force: boolean): Promise<void> =>
    writeAndReport(view, { kind: "revert" }, [], async (send) => {
      const { revert } = await send(RevertDocument, { input: { revision, force, note } });
      return { ...revert, revision: revert.revision ?? revision };
    });

  return (failure) => {
    const reading = view.read(previewOf(revision));
    const preview = reading.data;
    const force = !!preview?.forcedErrors;
    const change: Proposable | undefined =
      preview && (preview.needsReview || preview.changes.every(fitsProposal))
        ? {
            project: projectOf(view, preview),
            subject: { kind: "revert" },
            write: async (send, { dryRun, proposal }) =>
              (await send(RevertDocument, { input: { revision, force, note, dryRun, proposal } })).revert,
          }
        : undefined;
    const proposing = { change, outlook: preview, failure };
    return proposableForm(view, proposing, {
      title: text("revertTitle", { revision: String(revision) }),
      hint: text("revertHint"),
      fields: loaded(view, reading, (data) => previewDetails(view, data)),
      isTextOnly: true,
      summary: preview?.changeCount && preview.impact ? expectedImpact(view, preview.impact) : nothing,
      // The preview is read again after any write, and explains a conflict better.
      failureText: failure?.code === "CONFLICT" ? "" : undefined,
      footer: html`<input
        class="control lead"
        part="control"
        aria-label=${text("revertNote")}
        placeholder=${text("revertNote")}
        @input=${({ target }: Event) => (note = (target as HTMLInputElement).value)}
      />`,
      submit: {
        label: text(force ? "revertForce" : "revert"),
        run: preview?.changeCount && !reading.error ? () => revert(force) : undefined,
      },
    });
  };
}

function fitsProposal({ kind, taskKey }: Preview["changes"][number]): boolean {
  return PROPOSABLE_KINDS.includes(kind) && !taskKey;
}

/** The one project that the revert keeps to, as far as the preview shows. A limited token has no other choice. */
function projectOf(view: View, { changes, changeCount }: Preview): string | undefined {
  const project = changes[0]?.projectKey ?? undefined;
  const isOnlyOne =
    changes.length === changeCount && changes.every(({ projectKey }) => projectKey === project);
  return isOnlyOne || view.viewer?.projects ? project : undefined;
}
