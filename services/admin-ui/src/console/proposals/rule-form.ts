import { nothing } from "lit";
import type { View } from "../../base/view.ts";
import { same } from "../../editing/tree.ts";
import { MAX_CHARACTERS, menuRow, switchRow, textRow } from "../../fields/dialog-rows.ts";
import { messages as formMessages } from "../../fields/messages.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { loaded } from "../../ui/loaded.ts";
import { notice } from "../../ui/notice.ts";
import type { PageContext } from "../parts/page.ts";
import { write } from "../parts/write.ts";
import { SetReviewRuleDocument } from "./generated/review-rules.ts";
import { messages } from "./messages.ts";
import { reviewRules, ruleOf, type Rule } from "./resources.ts";

const COUNTS = [0, 1, 2, 3, 4, 5];

export function approvalsText(view: View, count: number): string {
  return view.text(messages)(count === 0 ? "noReview" : count === 1 ? "oneApproval" : "approvals", { count });
}

/** Sets a project's rule, or with null the global one. Without either, it asks for the project. */
export function ruleForm({ view, toast }: PageContext, given: string | null | undefined): DialogForm {
  const text = view.text({ ...formMessages, ...messages });
  const isNew = given === undefined;
  const title = isNew
    ? text("newRule")
    : given === null
      ? text("globalRule")
      : text("ruleOf", { key: given });
  let typedKey = "";
  let note = "";
  let atOpening: Rule | undefined;
  let chosen: Omit<Rule, "projectKey"> | undefined;

  return () => {
    const reading = view.read(reviewRules);
    if (!reading.data) return { title, body: loaded(view, reading, String) };
    const project = isNew ? typedKey.trim() : given;
    const stored = ruleOf(reading.data, project);
    atOpening ??= stored;
    const rule = (chosen ??= { ...stored, approvals: isNew ? 1 : stored.approvals });
    const { approvals } = rule;
    const includeProjects = approvals > 0 && rule.includeProjects;
    const isUnseen = isNew ? stored.approvals > 0 : !same(stored, atOpening);
    const isStored = same(stored, { projectKey: project, approvals, includeProjects });
    const save = async (): Promise<void> => {
      const input = { project, approvals, note, ...(project === null && { includeProjects }) };
      await write(view, SetReviewRuleDocument, { input });
      toast.done(() => text(approvals > 0 ? "ruleSet" : "ruleRemoved"));
    };
    return {
      title,
      hint: text(project === null ? "globalCovers" : "projectCovers"),
      fields: [
        isNew
          ? textRow(view, {
              id: "project",
              label: text("projectKey"),
              isRequired: true,
              maxLength: MAX_CHARACTERS.key,
              value: typedKey,
              onChange: (value) => (typedKey = value),
            })
          : nothing,
        menuRow(view, {
          id: "approvals",
          label: text("takes"),
          hint: text("takesHint"),
          options: COUNTS.slice(isNew ? 1 : 0).map((count) => [String(count), approvalsText(view, count)]),
          value: String(approvals),
          onChange: (value) => (rule.approvals = Number(value)),
        }),
        project === null && approvals > 0
          ? switchRow(view, {
              id: "includeProjects",
              label: text("includeProjects"),
              hint: text("projectCovers"),
              value: includeProjects,
              onChange: (value) => (rule.includeProjects = value),
            })
          : nothing,
        textRow(view, { id: "note", label: text("note"), value: note, onChange: (value) => (note = value) }),
      ],
      summary:
        isUnseen && !isStored
          ? notice("warning", text("setMeanwhile", { rule: approvalsText(view, stored.approvals) }))
          : nothing,
      submit: { label: text("save"), run: save },
    };
  };
}
