import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../../base/view.ts";
import { kindsWith } from "../../../client/kinds.ts";
import { enumLabel } from "../../../ui/enum-label.ts";
import { changeList } from "../change-list.ts";
import { messages } from "./messages.ts";
import { messages as historyMessages } from "../messages.ts";
import type { Commit } from "../resources.ts";

type Count = Commit["counts"][number];

/** The first three changes say little of a commit with more than these. */
const MOST_WITHOUT_SUMMARY = 10;
const TONES = { created: "good", updated: "", deleted: "bad" };
const EXIST_ONLY_WHILE_SET = kindsWith("existsOnlyWhileSet");

export const needsSummary = ({ changes }: Commit): boolean => changes.totalCount > MOST_WITHOUT_SUMMARY;

/** A line of counts for each kind. A kind whose changes are all at hand shows those, such as the one list that was deleted. */
export function commitSummary(view: View, { changes, counts }: Commit): TemplateResult {
  const isAtHand = (count: Count): boolean =>
    changes.nodes.filter(({ kind }) => kind === count.kind).length === totalOf(count);
  const counted = counts.filter((count) => !isAtHand(count));
  const listed = changes.nodes.filter(({ kind }) => !counted.some((count) => count.kind === kind));
  return html`${listed.length > 0 ? changeList(view, listed) : nothing}
    <ul class="changes counts">
      ${counted.map((count) => countLine(view, count))}
    </ul>`;
}

function countLine(view: View, count: Count): TemplateResult {
  const text = view.text(messages);
  const { kind } = count;
  const kindName =
    `records.${kind}` in messages
      ? enumLabel(view, messages, "records", kind)
      : enumLabel(view, historyMessages, "record", kind);
  // To a person, setting or clearing the last field of such a record is an edit like any other.
  const figures = EXIST_ONLY_WHILE_SET.includes(kind)
    ? { created: 0, updated: totalOf(count), deleted: 0 }
    : count;
  const parts = (["created", "updated", "deleted"] as const)
    .filter((action) => figures[action] > 0)
    .map(
      (action) =>
        html`<span class="badge ${TONES[action]}"
          >${text(`historyCount.${action}`, { count: figures[action] })}</span
        >`,
    );
  return html`<li>
    <p class="subject">
      <span class="label">${kindName}</span>
      ${count.projectKey ? html`<span class="hint">${count.projectKey}</span>` : nothing} ${parts}
    </p>
  </li>`;
}

const totalOf = ({ created, updated, deleted }: Count): number => created + updated + deleted;
