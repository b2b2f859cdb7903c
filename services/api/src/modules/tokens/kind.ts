import { requireAbility } from "../../core/access.ts";
import { quote } from "../../core/errors.ts";
import { defineKind } from "../../log/kind.ts";
import { tokenActorId } from "./actor-id.ts";
import type { TokenRecord } from "./record.ts";
import { tokens } from "./table.ts";

export const tokenKind = defineKind({
  name: "TOKEN",
  description: "A token. Shown only to ADMIN, and only when `kinds` asks for it.",
  table: tokens,
  upgrade: (logged) =>
    ({ actorId: tokenActorId((logged as TokenRecord).id), person: null, ...logged }) as TokenRecord,
  scope: {},
  // A token outlives its projects, and opens them again if their deletion is reverted.
  references: [],
  access: { read: ({ role }) => role === "ADMIN", write: (viewer) => requireAbility(viewer, "administer") },
  rules: [],
  config: null,
  listedByDefault: false,
  publicFields: ({ name, person, role, projects, hidePrompts, expiresAt, revokeRevision }) => ({
    name,
    person,
    role,
    projects: projects?.map(({ key }) => key) ?? null,
    hidePrompts,
    expiresAt: expiresAt === null ? null : new Date(expiresAt).toISOString(),
    revoked: revokeRevision !== null,
  }),
  label: ({ name }) => `token ${quote(name)}`,
  revert: () => ({ reason: "changed a token, which can't be undone. Use revokeToken or createToken." }),
  document: null,
  erase: null,
  nodeType: "Token",
});
