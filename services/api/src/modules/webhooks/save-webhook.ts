import { literalAddress, mayConnectTo, notPublic } from "../../core/addresses.ts";
import { quote, ReinsError, warning } from "../../core/errors.ts";
import { checkExpectedRevision, type GuardedInput } from "../../core/expected-revision.ts";
import { ID_SEPARATOR } from "../../core/ids.ts";
import { badInput, checkKey, patched, shortText, type Patch } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import type { RecordKind } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { holdsRevision } from "../../log/gaps.ts";
import { openIfPossible } from "../../log/sealed.ts";
import { requireProject } from "../scopes/lookups.ts";
import { sealSecret, secretsIn } from "../secrets/service.ts";
import { deleteSecretsOf } from "./delete-rows.ts";
import { restartDelivery } from "./deliveries.ts";

import { newSigningSecret } from "./standard.ts";
import type { WebhookFormat, WebhookRecord } from "./table.ts";
import { deliveredUpTo, viewerOf } from "./waiting.ts";

interface SaveWebhookInput extends GuardedInput {
  key: string;
  url?: Patch<string>;
  format?: Patch<WebhookFormat>;
  project?: Patch<string>;
  kinds?: Patch<RecordKind[]>;
  enabled?: Patch<boolean>;
  rotateSecret?: Patch<boolean>;
  after?: Patch<number>;
}

const FORMER_SECRET_MS = 24 * 3600 * 1000;

export async function saveWebhook(
  changes: ChangeSet,
  input: SaveWebhookInput,
  context: Context,
): Promise<{ webhook: WebhookRecord; secret: string | null }> {
  const { key } = input;
  checkKey(key, "/key");
  const current = await changes.find("WEBHOOK", key);
  checkExpectedRevision(input, current, `Webhook ${quote(key)}`, { webhook: current });
  if (!current) await checkHasRoom(changes);
  if (input.after != null && !(await holdsRevision(changes.db, input.after))) {
    const message = `There is no revision ${input.after} here. The revision query gives the newest.`;
    throw new ReinsError("UNKNOWN_REVISION", message, "/after");
  }

  const seal = (text: string): string => sealSecret(changes, `WEBHOOK${ID_SEPARATOR}${key}`, text).$secret;
  const format = patched(input.format, current?.format) ?? "STANDARD";
  const enabled = patched(input.enabled, current?.enabled) ?? true;
  const project = await projectFor(changes, input.project, current);
  const { secret, ...signing } = signingFor(format, input.rotateSecret, current, seal);
  const webhook = changes.put("WEBHOOK", current, {
    id: key,
    ...(await endpointFor(changes, context, input.url, current, seal)),
    format,
    ...project,
    kinds: checkedKinds(changes, patched(input.kinds, current?.kinds), project),
    enabled,
    offReason: enabled ? null : (current?.offReason ?? null),
    after: input.after ?? current?.after ?? changes.revision,
    ...signing,
  });

  // By its former kinds and project, so that new ones don't bring back what it has passed over.
  const after =
    input.after ?? (current ? await deliveredUpTo(changes.db, changes.kinds, current) : webhook.after);
  changes.onSave.push(async (tx) => {
    await restartDelivery(tx, key, after, { rewinds: input.after != null });
    if (current) await deleteSecretsOf(tx, [current], webhook);
  });
  return { webhook, secret };
}

async function checkHasRoom(changes: ChangeSet): Promise<void> {
  if ((await changes.count("WEBHOOK", {})) < LIMITS.webhooks) return;
  throw new ReinsError(
    "LIMIT_EXCEEDED",
    `There are ${LIMITS.webhooks} webhooks, which is the limit. Delete one first.`,
  );
}

type Seal = (text: string) => string;

async function endpointFor(
  changes: ChangeSet,
  { keyring, webhooks: { allowed } }: Context,
  sent: Patch<string>,
  current: WebhookRecord | null,
  seal: Seal,
): Promise<Pick<WebhookRecord, "origin" | "urlId">> {
  if (sent === undefined && current) return { origin: current.origin, urlId: current.urlId };
  const url = readUrl(sent);
  const address = literalAddress(url);
  if (address !== null && !mayConnectTo(address, allowed))
    changes.findings.warn([
      warning("DELIVERY_FAILED", `Nothing will be sent: ${notPublic(address)}`, "/url"),
    ]);

  const [stored] = current ? (await secretsIn(changes, { url: { $secret: current.urlId } })).values() : [];
  const isSame = stored && openIfPossible(keyring)(stored) === url.href;
  return { origin: url.origin, urlId: isSame ? stored.id : seal(url.href) };
}

/** The messages leave the text out, since a webhook's URL is often its only secret. */
function readUrl(sent: Patch<string>): URL {
  const text = shortText(sent, "/url");
  if (text == null) throw badInput("/url", "is needed. Give the address that is to be told of commits.");
  const url = /^https?:\/\/\S+$/i.test(text) ? URL.parse(text) : null;
  if (url) return url;
  throw badInput(
    "/url",
    "must be an http or https URL without spaces, such as https://example.com/hooks/reins.",
  );
}

type Project = Pick<WebhookRecord, "projectId" | "projectKey">;

async function projectFor(changes: ChangeSet, key: Patch<string>, current: Project | null): Promise<Project> {
  if (key === undefined && current) return { projectId: current.projectId, projectKey: current.projectKey };
  const project = key == null ? null : await requireProject(changes, changes.viewer, key);
  return { projectId: project?.id ?? null, projectKey: project?.key ?? null };
}

function checkedKinds(
  { kinds }: ChangeSet,
  wanted: RecordKind[] | null,
  project: Project,
): RecordKind[] | null {
  if (wanted?.length === 0)
    throw badInput("/kinds", "is empty, so nothing would be sent. Give null for the usual kinds.");
  const unseen = wanted?.find(
    (kind) => !kinds.isVisible(viewerOf(project), { kind, projectId: project.projectId }),
  );
  if (unseen)
    throw badInput(
      "/kinds",
      `has ${unseen}, which a project's webhook never sees. Leave it out, or the project.`,
    );
  return wanted && kinds.names.filter((name) => wanted.includes(name));
}

type Signing = Pick<WebhookRecord, "secretId" | "formerSecretId" | "formerSecretUntil">;

function signingFor(
  format: WebhookFormat,
  rotate: Patch<boolean>,
  current: Signing | null,
  seal: Seal,
): Signing & { secret: string | null } {
  if (format === "SLACK") {
    if (rotate) throw badInput("/rotateSecret", "is for the format STANDARD. For SLACK, save a new url.");
    return { secret: null, secretId: null, formerSecretId: null, formerSecretUntil: null };
  }
  const { secretId = null, formerSecretId = null, formerSecretUntil = null } = current ?? {};
  if (secretId !== null && !rotate) return { secret: null, secretId, formerSecretId, formerSecretUntil };
  const secret = newSigningSecret();
  const until = secretId === null ? null : Date.now() + FORMER_SECRET_MS;
  return { secret, secretId: seal(secret), formerSecretId: secretId, formerSecretUntil: until };
}
