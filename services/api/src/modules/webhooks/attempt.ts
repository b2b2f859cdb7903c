import { ReinsError } from "../../core/errors.ts";
import type { Services } from "../../graphql/context.ts";
import type { ShownCommit } from "../history/shown-commit.ts";
import { openSecrets } from "../secrets/service.ts";
import { post, type Answer, type Request } from "./post.ts";
import { proposalEvents } from "./proposal-events.ts";
import { slackMessage, slackTest } from "./slack.ts";
import { signatureHeaders, standardMessage, standardTest } from "./standard.ts";
import type { Attempt, WebhookRecord } from "./table.ts";

/** Gives the request for a commit, or with null for a test. */
async function requestFor(
  { store, keyring, webhooks: { consoleUrl } }: Services,
  webhook: WebhookRecord,
  commit: ShownCommit | null,
): Promise<Request> {
  const { id: key, urlId, secretId, formerSecretId, formerSecretUntil } = webhook;
  const stillSigning = Date.now() < (formerSecretUntil ?? 0) ? formerSecretId : null;
  const sealed = [urlId, secretId, stillSigning].flatMap((id) => (id === null ? [] : { $secret: id }));
  const [address, ...secrets] = (await openSecrets(store.db, keyring, { sealed })).sealed as unknown[];
  if (typeof address !== "string" || secrets.some((secret) => typeof secret !== "string"))
    throw new ReinsError("CONFLICT", "The webhook was changed meanwhile. Try again.");

  const url = new URL(address);
  const events = commit ? await proposalEvents(store, webhook, commit.revision) : [];
  const news = commit && {
    commit,
    url: `${consoleUrl}#/history?revision=${commit.revision}`,
    proposals: events.map((event) => ({ ...event, url: `${consoleUrl}#/proposals/${event.number}` })),
  };
  if (webhook.format === "SLACK") {
    const message = news ? await slackMessage(store.records, news) : slackTest(key, consoleUrl);
    return { url, headers: {}, body: JSON.stringify(message) };
  }
  const message = news ? await standardMessage(key, news) : standardTest(key);
  const body = JSON.stringify(message.body);
  return { url, headers: signatureHeaders(message.id, body, secrets as string[]), body };
}

/** Sends one commit, or with null a test. A secret that this server can't open fails the attempt, for all to see. */
export async function attempt(
  services: Services,
  webhook: WebhookRecord,
  commit: ShownCommit | null,
  /** Called at the last moment. With a signal that has aborted, nothing is sent. */
  signalNow?: () => AbortSignal,
): Promise<Attempt & Answer> {
  const [at, started] = [new Date(), performance.now()];
  const answer = await requestFor(services, webhook, commit).then(
    (request) => post(request, services.webhooks.allowed, signalNow?.()),
    (error: unknown): Answer => {
      if (error instanceof ReinsError && ["NO_SECRET_KEY", "CONFLICT"].includes(error.code))
        return { status: null, error: error.message };
      throw error;
    },
  );
  const revision = commit?.revision ?? services.store.feed.newest;
  return { ...answer, revision, at, durationMs: Math.round(performance.now() - started), isTest: !commit };
}
