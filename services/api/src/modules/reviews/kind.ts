import { requireAbility, sees } from "../../core/access.ts";
import { undoChange } from "../../core/undo-change.ts";
import { eraseRows } from "../../log/erasing.ts";
import { defineKind, unchanged } from "../../log/kind.ts";
import { inProject } from "../scopes/references.ts";
import { reviewRules } from "./table.ts";

export const reviewRuleKind = defineKind({
  name: "REVIEW_RULE",
  description: "The global review rule, or a project's. Included only when `kinds` asks for it.",
  table: reviewRules,
  upgrade: unchanged,
  scope: { projectId: "projectId" },
  references: [inProject("a review rule")],
  access: { read: sees, write: (viewer) => requireAbility(viewer, "administer") },
  rules: [],
  config: null,
  neverCached: true,
  listedByDefault: false,
  publicFields: ({ approvals, includeProjects }) => ({ approvals, includeProjects }),
  label: ({ projectId }, project) =>
    projectId === null ? "the global review rule" : `the review rule of ${project}`,
  revert: undoChange,
  proposing: null,
  document: null,
  erase: eraseRows(reviewRules),
  nodeType: null,
});
