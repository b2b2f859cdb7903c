import { quote } from "../../core/errors.ts";
import { defineKind, recordOf } from "../../log/kind.ts";
import { nodeId } from "../nodes/service.ts";
import { tokenActorId } from "./actor-id.ts";
import { requireMayGrant } from "./grants.ts";
import type { TokenRecord } from "./record.ts";
import { tokens } from "./table.ts";

export const tokenKind = defineKind({
  name: "TOKEN",
  description: "A token. Shown only to ADMIN, and only when `kinds` asks for it.",
  table: tokens,
  upgrade(logged) {
    const { id } = logged as TokenRecord;
    const added = { person: null, makerId: null, provisionerId: null, managedProjects: null };
    return { actorId: tokenActorId(id), lineageId: id, ...added, ...logged } as TokenRecord;
  },
  scope: {},
  // A token outlives its projects, and opens them again if their deletion is reverted.
  references: [],
  access: {
    read: ({ role }) => role === "ADMIN",
    owns: ({ role, lineageId }, { provisionerId }) => role === "PROVISIONER" && provisionerId === lineageId,
    write: (viewer, change) => requireMayGrant(viewer, recordOf(change)),
  },
  rules: [],
  config: null,
  listedByDefault: false,
  publicFields: ({
    name,
    person,
    role,
    projects,
    managedProjects,
    hidePrompts,
    expiresAt,
    revokeRevision,
  }) => ({
    name,
    person,
    role,
    projects: (managedProjects ?? projects)?.map(({ key }) => key) ?? null,
    hidePrompts,
    expiresAt: expiresAt === null ? null : new Date(expiresAt).toISOString(),
    revoked: revokeRevision !== null,
  }),
  recordFields: (token) => ({ id: nodeId("Token", token) }),
  label: ({ name }) => `token ${quote(name)}`,
  revert: () => ({ reason: "changed a token, which can't be undone. Use revokeToken or createToken." }),
  proposing: null,
  document: null,
  erase: null,
  nodeType: "Token",
});
