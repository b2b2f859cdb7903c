import type { TemplateResult } from "lit";
import { MAX_CHARACTERS, textRow } from "../../fields/dialog-rows.ts";
import { button } from "../../ui/button.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import type { PageContext } from "../parts/page.ts";
import { canAdminister } from "../../client/permissions.ts";
import { accepted, storeOf } from "../parts/write.ts";
import { countAndConfirm } from "./confirm-form.ts";
import { erasedSubjects } from "./erased-subjects.ts";
import { EraseSubjectDocument } from "./generated/erasures.ts";
import { messages } from "./messages.ts";

export function eraseSubjectForm(context: PageContext, given = { subject: "", project: "" }): DialogForm {
  const { view, filters } = context;
  const text = view.text(messages);
  const typed = { ...given };

  function run(): Promise<void> {
    // Spaces around a typed subject are a slip. Those of a run's own belong to it.
    const subject = typed.subject === given.subject ? given.subject : typed.subject.trim();
    const project = typed.project.trim() || null;
    return countAndConfirm(context, {
      kind: "Subject",
      title: () =>
        text(project ? "eraseSubjectInTitle" : "eraseSubjectTitle", { subject, project: project ?? "" }),
      name: subject,
      send: async (dryRun) =>
        accepted(
          await storeOf(view)[dryRun ? "read" : "write"](EraseSubjectDocument, { subject, project, dryRun }),
        ),
      onErased() {
        erasedSubjects.add(subject);
        if (filters.get("subject") === subject) filters.set("subject", "");
      },
    });
  }

  return (failure) => ({
    title: text("eraseSubject"),
    hint: text("eraseCountsFirst"),
    fields: [
      textRow(view, {
        id: "subject",
        label: text("eraseSubjectLabel"),
        hint: text("eraseSubjectHint"),
        isRequired: true,
        maxLength: MAX_CHARACTERS.key,
        value: typed.subject,
        onChange: (value) => (typed.subject = value),
      }),
      textRow(view, {
        id: "project",
        label: text("eraseWhere"),
        hint: text("eraseWhereHint"),
        maxLength: MAX_CHARACTERS.key,
        error: failure?.code === "NOT_FOUND" ? text("eraseUnknownProject") : undefined,
        value: typed.project,
        onChange: (value) => (typed.project = value),
      }),
    ],
    submit: { label: text("eraseCount"), run },
  });
}

/** For a page of runs: offers to erase the subject that it is narrowed to. */
export function eraseSubjectButton(context: PageContext, project?: string): TemplateResult | undefined {
  const { view, filters, dialog } = context;
  const given = { subject: filters.get("subject"), project: project ?? filters.get("project") };
  if (!given.subject || !canAdminister(view)) return undefined;
  return button(`${view.text(messages)("eraseThisSubject")}…`, () =>
    dialog.open(eraseSubjectForm(context, given)),
  );
}
