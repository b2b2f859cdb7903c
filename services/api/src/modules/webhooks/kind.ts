import { requireAbility } from "../../core/access.ts";
import { quote } from "../../core/errors.ts";
import { defineKind, unchanged } from "../../log/kind.ts";
import { webhooks } from "./table.ts";

export const webhookKind = defineKind({
  name: "WEBHOOK",
  description: "A webhook. Shown only to ADMIN, and only when `kinds` asks for it.",
  table: webhooks,
  upgrade: unchanged,
  scope: { projectId: "projectId", projectKey: "projectKey" },
  // A webhook outlives its project, so that it can tell of the deletion.
  references: [],
  access: { read: ({ role }) => role === "ADMIN", write: (viewer) => requireAbility(viewer, "administer") },
  rules: [],
  config: null,
  neverCached: true,
  listedByDefault: false,
  publicFields: ({ origin, urlId, format, projectKey, kinds, enabled, after, secretId }) => ({
    origin,
    url: { $secret: urlId },
    format,
    project: projectKey,
    kinds,
    enabled,
    after,
    secret: secretId && { $secret: secretId },
  }),
  recordFields: ({ id }) => ({ webhook: id }),
  label: ({ id }) => `webhook ${quote(id)}`,
  revert: () => ({ reason: "changed a webhook, which can't be undone. Use saveWebhook or deleteWebhook." }),
  proposing: null,
  document: null,
  erase: null,
  nodeType: "Webhook",
});
