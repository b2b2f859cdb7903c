import { actorKindOf, type ActorKind } from "../../core/actor.ts";
import { counted, quote } from "../../core/errors.ts";
import type { AnyRecord } from "../../core/records.ts";
import { recordOf } from "../../log/kind.ts";
import { changeAt, type ChangeHeader } from "../../log/read.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import type { ShownCommit } from "../history/shown-commit.ts";
import type { ProposalEvent, ProposalEventType } from "../proposals/events.ts";
import type { News } from "./proposal-events.ts";

const NAMED_CHANGES = 3;
const LOOKED_AT = 100;
const LONGEST_NOTE = 300;

const VERBS = { CREATED: "created", UPDATED: "changed", DELETED: "deleted" };
const VERDICTS = { APPROVE: "approved", REQUEST_CHANGES: "asked for changes to", COMMENT: "commented on" };

/** Anyone may have any name, so the line begins with the kind of bearer, where no name can imitate it. */
const BEARERS: Record<ActorKind, string> = {
  SIGNED_IN: "signed in",
  PERSON: "person's token",
  TOKEN: "token",
  ADMIN_TOKEN: "admin token",
  SERVER: "server",
};

export async function slackMessage(records: RecordReader, { commit, url, proposals }: News): Promise<object> {
  const { revision, actor, actorId } = commit;
  const kind = actorKindOf(actorId);
  const who = `[${kind ? BEARERS[kind] : "name only"}] ${actor}`;
  const first = await commit.slice(0, LOOKED_AT);
  const sideEffects = first.every(isOfProposal) ? [] : proposals.filter(endsInConflict);
  const own = proposals.find((event) => !sideEffects.includes(event));
  const deed = own ? deedOf(own) : await describeChanges(records, commit, first, sideEffects.length > 0);
  const words = own?.review?.comment ?? (await commit.note());
  const sentences = [
    words === null ? `${who} ${deed}.` : `${who} ${deed}: “${shortened(words)}”`,
    ...sideEffects.map((event) => `That ended the trial of ${nameOf(event)}.`),
  ];
  const to = own ? link(own.url, `Proposal ${own.number}`) : link(url, `Revision ${revision}`);
  return line(`${escape(sentences.join(" "))} ${to}`);
}

function isOfProposal({ kind }: ChangeHeader): boolean {
  return kind === "PROPOSAL" || kind === "TRIAL";
}

function endsInConflict({ event, trial }: ProposalEvent): boolean {
  return event === "TRIAL_ENDED" && trial?.end === "CONFLICT";
}

function nameOf({ number, title, projectKey }: ProposalEvent): string {
  return `proposal ${number}${projectKey === null ? "" : ` of project ${quote(projectKey)}`}, “${title}”`;
}

function deedOf(proposal: ProposalEvent): string {
  const { event, changeCount, review, trial, forced } = proposal;
  const name = nameOf(proposal);
  const deeds: Record<ProposalEventType, string> = {
    OPENED: `opened ${name}`,
    DESCRIBED: `changed the title or description of ${name}`,
    EDITED: `edited ${name}, which now waits for review with ${counted(changeCount, "change")}`,
    REVIEWED: `${VERDICTS[review?.verdict ?? "COMMENT"]} ${name}`,
    TRIAL_STARTED: `started a trial at ${trial?.percent}% of ${name}`,
    TRIAL_CHANGED: `changed the trial, now at ${trial?.percent}%, of ${name}`,
    PROJECT_LEFT: `took a project out of the trial of ${name}`,
    TRIAL_ENDED: `stopped the trial of ${name}`,
    RELEASED: `released ${name}${forced ? ", without its approvals" : ""}`,
    CLOSED: `closed ${name}`,
  };
  return deeds[event];
}

async function describeChanges(
  records: RecordReader,
  commit: ShownCommit,
  first: ChangeHeader[],
  hasSideEffects: boolean,
): Promise<string> {
  // The trials that a commit ends have a sentence of their own.
  const changes = hasSideEffects ? first.filter((it) => !isOfProposal(it)) : first;
  const count = (await commit.count()) - (first.length - changes.length);
  const named = await Promise.all(changes.slice(0, NAMED_CHANGES).map((it) => describe(records, it)));
  if (count > named.length) named.push(`made ${counted(count - named.length, "more change")}`);
  return new Intl.ListFormat("en-GB").format(named);
}

export function slackTest(webhook: string, url: string): object {
  return line(`${escape(`This is a test of webhook ${quote(webhook)}.`)} ${link(url, "Open Reins")}`);
}

async function describe(records: RecordReader, header: ChangeHeader): Promise<string> {
  const record = recordOf<AnyRecord | null>(await changeAt(records, header));
  const project = `project ${quote(header.projectKey ?? "")}`;
  // Retention may have taken a run meanwhile.
  return `${VERBS[header.action]} ${record ? records.kinds.get(header.kind).label(record, project) : "a record"}`;
}

function shortened(note: string): string {
  const characters = [...note];
  return characters.length > LONGEST_NOTE ? `${characters.slice(0, LONGEST_NOTE).join("")}…` : note;
}

/** Slack reads these three as the start of a link or a mention, and wants no other character escaped. */
function escape(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");
}

const link = (url: string, label: string): string => `<${escape(url)}|${label}>`;

/** Without previews, so that a link in someone's note fetches nothing into the channel. */
const line = (text: string): object => ({ text, unfurl_links: false, unfurl_media: false });
