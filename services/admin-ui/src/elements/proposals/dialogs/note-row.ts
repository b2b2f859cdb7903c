import type { TemplateResult } from "lit";
import type { View } from "../../../base/view.ts";
import { textRow } from "../../../fields/dialog-rows.ts";
import { messages } from "./messages.ts";

/** The reason for a write, which the history keeps. */
export class NoteRow {
  value = "";

  render(view: View, { isRequired = false } = {}): TemplateResult {
    return textRow(view, {
      id: "note",
      label: view.text(messages)(isRequired ? "noteRequired" : "noteOptional"),
      isRequired,
      value: this.value,
      onChange: (value) => (this.value = value),
    });
  }
}
