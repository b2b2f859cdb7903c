import { html, nothing, type TemplateResult } from "lit";
import type { Subject } from "../../base/events.ts";
import type { View } from "../../base/view.ts";
import { isWithin } from "../../editing/tree.ts";
import type { FormProblem } from "../../elements/schema-form/types.ts";
import { proposalHref } from "../proposal-href.ts";
import styles from "./marks.css?inline";
import { messages } from "./messages.ts";
import { proposalsAt } from "./proposals-at.ts";
import { proposedFields, type Held } from "./proposed-fields.ts";

export { proposalsAt };

/** More would push a field's label out of its line. */
const MAX_MARKS = 2;

export function marksAt(view: View, subject: Subject, paths: string[]): unknown[] {
  const proposals = proposalsAt(view, subject, paths);
  view.useStyles(styles);
  const rest = proposals.slice(MAX_MARKS).map(({ number }) => `#${number}`);
  const more = view.text(messages)("markMore", { count: rest.length });
  return [
    proposals.slice(0, MAX_MARKS).map((proposal) => mark(view, proposal)),
    rest.length > 0
      ? html`<span class="badge" part="proposed" title=${rest.join(", ")}>${more}</span>`
      : nothing,
  ];
}

/** The marks of one agent's settings, as notes that a settings form shows beneath their fields. */
export function settingMarks(view: View, subject: Subject, valuesPath: string): FormProblem[] {
  const paths = new Set(view.read(proposedFields(subject)).data?.flatMap((held) => held.paths));
  return [...paths]
    .filter((path) => isWithin(path, valuesPath))
    .map((path) => ({
      path: path.slice(valuesPath.length),
      message: "",
      severity: "WARNING",
      content: html`<div class="buttons">${marksAt(view, subject, [path])}</div>`,
    }));
}

function mark(view: View, { number, title, status }: Held["proposal"]): TemplateResult {
  const label = view.text(messages)(status === "ON_TRIAL" ? "markOnTrial" : "markProposed", {
    number: String(number),
  });
  const href = proposalHref(view, number);
  return href
    ? html`<a class="badge accent" part="proposed" href=${href} title=${title}>${label}</a>`
    : html`<span class="badge accent" part="proposed" title=${title}>${label}</span>`;
}
