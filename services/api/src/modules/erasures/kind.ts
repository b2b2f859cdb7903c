import { requireAbility } from "../../core/access.ts";
import { defineKind, unchanged } from "../../log/kind.ts";
import { erasures, type ErasureRecord } from "./table.ts";

export function whatWasErased({ subjectHash }: ErasureRecord): "PROJECT" | "SUBJECT" {
  return subjectHash === null ? "PROJECT" : "SUBJECT";
}

export const erasureKind = defineKind({
  name: "ERASURE",
  description:
    "The erasing of a project or a subject. Shown only to ADMIN, and only when `kinds` asks for it.",
  table: erasures,
  upgrade: unchanged,
  scope: { projectKey: "projectKey" },
  references: [],
  access: { read: ({ role }) => role === "ADMIN", write: (viewer) => requireAbility(viewer, "administer") },
  rules: [],
  config: null,
  listedByDefault: false,
  publicFields: (erasure) => ({ kind: whatWasErased(erasure), runs: erasure.runs, changes: erasure.changes }),
  label: () => "an erasure",
  revert: () => ({ reason: "is an erasure, which can't be undone." }),
  proposing: null,
  document: null,
  erase: null,
  isErasure: true,
  nodeType: null,
});
