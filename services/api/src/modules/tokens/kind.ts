import { requireAbility } from "../../core/access.ts";
import { quote } from "../../core/errors.ts";
import { defineKind, unchanged } from "../../log/kind.ts";
import { tokens } from "./table.ts";

export const tokenKind = defineKind({
  name: "TOKEN",
  description: "A token. Shown only to ADMIN, and only when `kinds` asks for it.",
  table: tokens,
  upgrade: unchanged,
  scope: {},
  // A token outlives its projects, and opens them again if their deletion is reverted.
  references: [],
  access: { read: ({ role }) => role === "ADMIN", write: (viewer) => requireAbility(viewer, "administer") },
  rules: [],
  config: null,
  listedByDefault: false,
  publicFields: ({ name, role, projects, hidePrompts, expiresAt, revokeRevision }) => ({
    name,
    role,
    projects: projects?.map(({ key }) => key) ?? null,
    hidePrompts,
    expiresAt: expiresAt === null ? null : new Date(expiresAt).toISOString(),
    revoked: revokeRevision !== null,
  }),
  label: ({ name }) => `token ${quote(name)}`,
  revert: () => ({ reason: "changed a token, which can't be undone. Use revokeToken or createToken." }),
  document: null,
  nodeType: "Token",
});
