// The HTML in which a pull request's comment holds users' texts. Markdown isn't read inside a block of HTML, and
// GitHub makes no mention or link of what is inside <code> or <pre>.
import type { Line } from "../../output/lines.ts";
import { count, printable } from "../../output/print.ts";
import { truncate } from "../../output/table.ts";

const TAGS = { removed: "del", added: "ins" };
const MAX_CODE_LENGTH = 500;
const MAX_SPAN_LENGTH = 2000;

/** Gives one line, since an empty one would end the block. An @ is escaped for the bots that read a comment's source. */
export function escapeHtml(text: string): string {
  return printable(text).replace(/[&<>"@]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function code(text: string): string {
  return `<code>${escapeHtml(truncate(text, MAX_CODE_LENGTH))}</code>`;
}

/** As many of the lines as fit into `room` characters, and then a line that counts the rest. */
export function pre(lines: Line[], room: number): string {
  const html = lines.map(({ spans }) =>
    spans
      .map(({ text, side }) => {
        const escaped = escapeHtml(withoutMiddle(text));
        return side ? `<${TAGS[side]}>${escaped}</${TAGS[side]}>` : escaped;
      })
      .join(""),
  );
  return `<pre>\n${fitting(html, room, (left) => `… and ${count(left, "more line")}`).join("\n")}\n</pre>`;
}

/** The first items that fit into `room` characters with a separator each, and what `more` says of the rest. */
export function fitting(items: string[], room: number, more: (left: number) => string): string[] {
  let used = 0;
  const end = items.findIndex((item) => (used += item.length + 2) > room);
  return end === -1 ? items : [...items.slice(0, end), more(items.length - end)];
}

/** Keeps both ends of a long text, since those are the words next to a change. */
function withoutMiddle(text: string): string {
  const half = MAX_SPAN_LENGTH / 2;
  if (text.length <= MAX_SPAN_LENGTH) return text;
  const left = count(text.length - MAX_SPAN_LENGTH, "character");
  return `${text.slice(0, half)} [… ${left} left out …] ${text.slice(-half)}`.toWellFormed();
}
