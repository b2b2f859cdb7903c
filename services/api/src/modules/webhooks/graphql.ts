import { pageSize } from "../../core/page.ts";
import { builder } from "../../graphql/builder.ts";
import { pageArgs } from "../../graphql/connection.ts";
import { DeletePayload, mutation, Payload } from "../../graphql/mutation.ts";
import type { Written } from "../../graphql/outcome.ts";
import { ChangeKind } from "../history/changes.graphql.ts";
import { NodeRef } from "../nodes/graphql.ts";
import { findDelivery, KEPT_ATTEMPTS, lastAttempts } from "./deliveries.ts";
import { saveWebhook } from "./save-webhook.ts";
import { deleteWebhook, listWebhooks, testWebhook } from "./service.ts";
import type { Attempt, WebhookRecord } from "./table.ts";
import { deliveredUpTo } from "./waiting.ts";

const WebhookFormat = builder.enumType("WebhookFormat", {
  description: "What a webhook is sent.",
  values: {
    STANDARD: {
      description: "JSON that names the commit, signed as the Standard Webhooks specification says.",
    },
    SLACK: { description: "One line with a link to the console, for a Slack incoming webhook." },
  } as const,
});

const AttemptRef = builder.objectRef<Attempt>("WebhookAttempt").implement({
  description: "One request to a webhook's receiver.",
  fields: (t) => ({
    revision: t.expose("revision", {
      type: "Revision",
      description: "The commit that it told of. For a test, the newest at the time.",
    }),
    at: t.expose("at", { type: "DateTime", description: "When it began." }),
    durationMs: t.exposeInt("durationMs", { description: "How long it took." }),
    status: t.exposeInt("status", { nullable: true, description: "The answer's HTTP status, if one came." }),
    error: t.exposeString("error", { nullable: true, description: "Why it failed. Null when it worked." }),
    isTest: t.exposeBoolean("isTest", { description: "Whether `testWebhook` sent it." }),
  }),
});

const KEY = "Your own name for it.";
const KINDS =
  "The kinds of record that it is told of. Null means those that `history` shows unasked, and `PROPOSAL`.";

const WebhookRef = builder.objectRef<WebhookRecord>("Webhook").implement({
  description: "A receiver that is told of each commit, in order and at least once.",
  interfaces: [NodeRef],
  fields: (t) => ({
    key: t.exposeID("id", { description: KEY }),
    origin: t.exposeString("origin", {
      description: "Only the origin: the rest of a URL is often a secret.",
    }),
    format: t.expose("format", { type: WebhookFormat, description: "What it is sent." }),
    projectKey: t.exposeID("projectKey", {
      nullable: true,
      description: "The project that it is limited to.",
    }),
    projectIsGone: t.boolean({
      description: "Whether that project has been deleted. It isn't told of another that has the key since.",
      resolve: async ({ projectId }, _args, { store }) =>
        projectId !== null && !(await store.records.find("PROJECT", projectId)),
    }),
    kinds: t.expose("kinds", { type: [ChangeKind], nullable: true, description: KINDS }),
    enabled: t.exposeBoolean("enabled", { description: "Whether it is sent anything." }),
    offReason: t.exposeString("offReason", {
      nullable: true,
      description: "Why Reins switched it off, if it did.",
    }),
    deliveredUpTo: t.field({
      type: "Revision",
      description: "The last commit that it has been sent, or had no need of.",
      resolve: (webhook, _args, { store }) => deliveredUpTo(store.db, store.kinds, webhook),
    }),
    failingSince: t.field({
      type: "DateTime",
      nullable: true,
      description: "Since when its attempts have failed. Null after one that worked, and after a save.",
      resolve: async ({ id }, _args, { store }) => (await findDelivery(store.db, id))?.failingSince,
    }),
    nextAttemptAt: t.field({
      type: "DateTime",
      nullable: true,
      description: "When a failed attempt is made again.",
      resolve: async ({ id, enabled }, _args, { store }) =>
        enabled ? (await findDelivery(store.db, id))?.nextAttemptAt : null,
    }),
    attempts: t.field({
      type: [AttemptRef],
      description: `Newest first. The last ${KEPT_ATTEMPTS} are kept.`,
      args: { first: pageArgs.first },
      resolve: ({ id }, { first }, { store }) => lastAttempts(store.db, id, pageSize(first)),
    }),
    revision: t.expose("revision", { type: "Revision", description: "The commit that last wrote it." }),
  }),
});

builder.queryField("webhooks", (t) =>
  t.field({
    type: [WebhookRef],
    description: "The webhooks, in the order of their keys. For ADMIN only.",
    resolve: (_root, _args, context) => listWebhooks(context),
  }),
);

const WebhookPayload = builder
  .objectRef<Written<{ webhook: WebhookRecord; secret?: string | null; attempt?: Attempt }>>("WebhookPayload")
  .implement({
    description: "The result of saving or testing a webhook.",
    interfaces: [Payload],
    fields: (t) => ({
      webhook: t.expose("webhook", {
        type: WebhookRef,
        nullable: true,
        description: "As stored, also after `CONFLICT`.",
      }),
      secret: t.exposeString("secret", {
        nullable: true,
        description: "A new signing secret, shown this once. `SLACK` has none.",
      }),
      attempt: t.expose("attempt", { type: AttemptRef, nullable: true, description: "How a test went." }),
    }),
  });

mutation("saveWebhook", {
  description: "Creates or changes a webhook, and ends its wait for a retry. For ADMIN only.",
  input: (t) => ({
    key: t.id({ required: true, description: KEY }),
    url: t.string({
      description: "Where to send, by http or https. It is stored encrypted, and never shown again.",
    }),
    format: t.field({ type: WebhookFormat, description: "`STANDARD` unless given." }),
    project: t.id({ description: "Limits it to what a VIEWER of this project sees. Null means all." }),
    kinds: t.field({ type: [ChangeKind], description: KINDS }),
    enabled: t.boolean({
      description: "True unless given. Switched on again, it goes on from where it was.",
    }),
    rotateSecret: t.boolean({
      description: "Makes a new signing secret. The old one signs too for 24 hours.",
    }),
    after: t.field({
      type: "Revision",
      description:
        "Goes on from this revision, to skip commits or get them again. A new webhook starts at the newest.",
    }),
  }),
  payload: WebhookPayload,
  needs: "administer",
  plan: (changes, input, context) => saveWebhook(changes, input, context),
});

mutation("deleteWebhook", {
  description: "Deletes a webhook with its URL, secret and attempts. For ADMIN only.",
  input: (t) => ({ key: t.id({ required: true, description: "The webhook's key." }) }),
  payload: DeletePayload,
  needs: "administer",
  plan: (changes, input) => deleteWebhook(changes, input),
});

mutation("testWebhook", {
  description:
    "Sends a test now, also to a webhook that is off. If it fails, that is the warning `DELIVERY_FAILED`. For ADMIN only.",
  input: (t) => ({ key: t.id({ required: true, description: "The webhook's key." }) }),
  with: [],
  payload: WebhookPayload,
  needs: "administer",
  run: (context, { key }) => testWebhook(context, key),
});
