import { html, nothing } from "lit";
import type { View } from "../base/view.ts";
import type { ReinsError } from "../client/request.ts";
import { isProposable } from "../editing/target.ts";
import { MAX_CHARACTERS, menuRow, textRow } from "../fields/dialog-rows.ts";
import { messages as formMessages } from "../fields/messages.ts";
import type { DialogForm, FormDialog } from "../ui/form-dialog.ts";
import { notice } from "../ui/notice.ts";
import { messages } from "./messages.ts";
import { openProposals } from "./open-proposals.ts";
import type { Proposable } from "./proposable.ts";
import { proposalHref } from "./proposal-href.ts";
import { isReplacedBy, proposedChange } from "./proposed-change.ts";
import type { Destination, Proposed } from "./proposer.ts";

export interface Typed {
  title: string;
}

/** Asks for a new proposal's title, or for an open proposal to add to. */
export function destinationForm(
  view: View,
  change: Proposable,
  typed: Typed,
  submit: (destination: Destination) => Promise<void>,
): DialogForm {
  const text = view.text({ ...formMessages, ...messages });
  let chosen: { number: number; title: string } | undefined;

  return (failure) => {
    const open = view.read(openProposals(change.project)).data ?? [];
    // One that has ended or gone on trial stays chosen, or the write would go where the person didn't send it.
    const isGone = !!chosen && !open.some(({ number }) => number === chosen?.number);
    const offered = chosen && isGone ? [chosen, ...open] : open;
    const menu = menuRow(view, {
      id: "propose-into",
      label: text("proposeInto"),
      options: [
        ["", text("proposeNew")],
        ...offered.map(({ number, title }) => [String(number), `#${number} ${title}`] as const),
      ],
      value: String(chosen?.number ?? ""),
      error: isGone || isNotOpen(failure) ? text("proposeNotOpen") : undefined,
      onChange: (value) => (chosen = offered.find(({ number }) => String(number) === value)),
    });
    const title =
      !chosen &&
      textRow(view, {
        id: "propose-title",
        label: text("proposeTitle"),
        hint: text("proposeTitleHint"),
        isRequired: true,
        maxLength: MAX_CHARACTERS.key,
        value: typed.title,
        onChange: (value) => (typed.title = value),
      });
    const replaces = !!chosen && !isGone && replacesChange(view, change, chosen.number);
    const isKnown = replaces !== undefined;
    const addition =
      chosen && !isGone && isKnown && notice("warning", text(replaces ? "proposeReplaces" : "proposeAdds"));
    const run = (): Promise<void> => submit(chosen?.number ?? typed.title.trim());
    return {
      title: text("proposeHeading"),
      hint: text("proposeHint"),
      fields: [
        offered.length > 0 ? menu : nothing,
        title || addition || nothing,
        change.note ? html`<p class="field hint">${change.note}</p>` : nothing,
      ],
      submit: { label: text("propose"), run: isKnown ? run : undefined },
    };
  };
}

function isNotOpen(failure: ReinsError | undefined): boolean {
  return failure?.code === "ON_TRIAL" || failure?.code === "PROPOSAL_ENDED";
}

/** Undefined until the server has answered. */
function replacesChange(
  view: View,
  { subject, fields = [] }: Proposable,
  proposal: number,
): boolean | undefined {
  if (!subject || !isProposable(subject)) return false;
  const { data: held, error } = view.read(proposedChange(subject, proposal));
  if (held === undefined && !error) return undefined;
  return !!held && isReplacedBy(held, fields);
}

/** Says that the change is proposed and not live, or that there was nothing to propose. */
export function proposedForm(view: View, proposed: Proposed | undefined, dialog: FormDialog): DialogForm {
  const text = view.text(messages);
  if (!proposed)
    return () => ({ title: text("proposeHeading"), fields: notice("warning", text("proposeNothing")) });

  const words = { number: String(proposed.proposal) };
  return () => {
    const href = proposalHref(view, proposed.proposal);
    return {
      title: text("proposeDone", words),
      fields: html`<p class="field" role="alert">${text("proposeNotLive", words)}</p>
        ${proposed.warnings.map(({ message }) => notice("warning", message))}`,
      footer: href
        ? html`<a class="button" part="button" href=${href} @click=${() => dialog.close()}
            >${text("proposeOpen", words)}</a
          >`
        : nothing,
    };
  };
}
