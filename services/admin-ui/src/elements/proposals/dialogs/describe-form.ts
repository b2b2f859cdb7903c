import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { MAX_CHARACTERS, textRow } from "../../../fields/dialog-rows.ts";
import { fieldRow } from "../../../fields/field-row.ts";
import { messages as fieldMessages } from "../../../fields/messages.ts";
import type { DialogForm } from "../../../ui/form-dialog.ts";
import { notice } from "../../../ui/notice.ts";
import { fieldName } from "../../../ui/value-text.ts";
import type { OpenProposal } from "../page/open-proposal.ts";
import { DescribeProposalDocument } from "./generated/dialogs.ts";
import { messages } from "./messages.ts";

const FIELDS = ["title", "description"] as const;
type Field = (typeof FIELDS)[number];

/** Edits a proposal's title and description. Only what the person changed is sent. */
export function describeForm(open: OpenProposal): DialogForm {
  const { view } = open;
  const text = view.text(messages);
  const stored = (): Record<Field, string> => ({
    title: open.data.title,
    description: open.data.description ?? "",
  });
  const atOpening = stored();
  const typed = stored();
  const edited = (): Field[] => FIELDS.filter((field) => typed[field] !== atOpening[field]);

  return (failure) => {
    const now = stored();
    const clashes = edited().filter(
      (field) => now[field] !== atOpening[field] && now[field] !== typed[field].trim(),
    );
    const expectedRevision = open.data.revision;
    const save = async (): Promise<void> => {
      const fields = edited();
      const input = Object.fromEntries(fields.map((field) => [field, typed[field]]));
      if (fields.length > 0)
        await open.write(DescribeProposalDocument, { ...input, expectedRevision }, ...fields);
    };
    const type = ({ target }: Event): void => {
      typed.description = (target as HTMLTextAreaElement).value;
      view.update();
    };
    return {
      title: text("describeTitle"),
      hint: text("describeHint"),
      fields: [
        textRow(view, {
          id: "title",
          label: fieldName(view, "/title"),
          isRequired: true,
          maxLength: MAX_CHARACTERS.key,
          value: typed.title,
          onChange: (value) => (typed.title = value),
        }),
        fieldRow(
          { id: "description", label: fieldName(view, "/description") },
          html`<div class="wide">
            <textarea
              id="description"
              class="control"
              part="control"
              .value=${live(typed.description)}
              @input=${type}
            ></textarea>
          </div>`,
        ),
      ],
      summary:
        clashes.length > 0
          ? notice("warning", [
              text("describeClash"),
              clashes.map((field) => html`<p class="quote">${now[field]}</p>`),
            ])
          : nothing,
      failureText: failure?.code === "CONFLICT" ? text("describeStale") : undefined,
      submit: { label: view.text(fieldMessages)("save"), run: save },
    };
  };
}
