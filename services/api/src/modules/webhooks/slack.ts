import { actorKindOf, type ActorKind } from "../../core/actor.ts";
import { counted, quote } from "../../core/errors.ts";
import type { AnyRecord } from "../../core/records.ts";
import { recordOf } from "../../log/kind.ts";
import { changeAt, type ChangeHeader } from "../../log/read.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import type { ShownCommit } from "../history/shown-commit.ts";

const NAMED_CHANGES = 3;
const LONGEST_NOTE = 300;

const VERBS = { CREATED: "created", UPDATED: "changed", DELETED: "deleted" };

/** Anyone may have any name, so the line begins with the kind of bearer, where no name can imitate it. */
const BEARERS: Record<ActorKind, string> = {
  SIGNED_IN: "signed in",
  PERSON: "person's token",
  TOKEN: "token",
  ADMIN_TOKEN: "admin token",
  SERVER: "server",
};

export async function slackMessage(records: RecordReader, commit: ShownCommit, url: string): Promise<object> {
  const { revision, actor, actorId } = commit;
  const [changes, count, note] = await Promise.all([
    commit.slice(0, NAMED_CHANGES),
    commit.count(),
    commit.note(),
  ]);
  const kind = actorKindOf(actorId);
  const named = await Promise.all(changes.map((it) => describe(records, it)));
  if (count > named.length) named.push(`made ${counted(count - named.length, "more change")}`);
  const deed = `[${kind ? BEARERS[kind] : "name only"}] ${actor} ${new Intl.ListFormat("en-GB").format(named)}`;
  return line(
    `${escape(note === null ? `${deed}.` : `${deed}: “${shortened(note)}”`)} ${link(url, `Revision ${revision}`)}`,
  );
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
