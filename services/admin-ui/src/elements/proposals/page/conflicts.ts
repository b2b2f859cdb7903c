import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../../base/view.ts";
import { button } from "../../../ui/button.ts";
import { differenceList } from "../../../ui/differences.ts";
import { notice } from "../../../ui/notice.ts";
import { fieldName } from "../../../ui/value-text.ts";
import { changeName } from "../../history/wording.ts";
import { differencesBetween } from "../differences-between.ts";
import { ButtonWrites } from "./button-writes.ts";
import { SettleConflictDocument, type ConflictSide } from "./generated/page.ts";
import { messages } from "./messages.ts";
import type { OpenProposal } from "./open-proposal.ts";
import { panel } from "./panel.ts";
import type { Proposal } from "./resources.ts";

type Conflict = Proposal["conflicts"][number];

/** The fields that have changed since they were proposed, each with both values and a button for either. */
export class Conflicts {
  readonly #writes: ButtonWrites;

  constructor(view: View) {
    this.#writes = new ButtonWrites(view);
  }

  render(open: OpenProposal): unknown {
    const { view, data } = open;
    if (data.conflicts.length === 0) return nothing;
    const text = view.text(messages);
    const { failure } = this.#writes;
    const hint = text(data.status === "ON_TRIAL" ? "conflictsOnTrial" : "conflictsHint");
    return panel({ title: text("conflictsTitle"), hint }, [
      failure ? notice("error", view.explain(failure)) : nothing,
      data.conflicts.map((conflict) => this.#conflict(open, conflict)),
    ]);
  }

  #conflict(open: OpenProposal, conflict: Conflict): TemplateResult {
    const { view } = open;
    const text = view.text(messages);
    const { change, path, live, proposed } = conflict;
    const name = [changeName(view, change), path && fieldName(view, path)].filter(Boolean).join(" › ");
    const settle = async (keep: ConflictSide): Promise<void> => {
      const input = { kind: change.kind, key: change.key, path, keep, expectedRevision: open.seenRevision };
      await open.write(SettleConflictDocument, input, "changes");
      view.host.renderRoot.querySelector<HTMLElement>("#changes")?.focus({ preventScroll: true });
    };
    const disabled = this.#writes.isBusy || open.hasUnseenEdit;
    const side = (keep: ConflictSide, value: unknown): TemplateResult =>
      html`<div class="side">
        <p class="hint">${text(`conflictsSide.${keep}`)}</p>
        <div>${sideOf(view, conflict, value)}</div>
        ${
          open.may("EDIT")
            ? button(text(`conflictsKeep.${keep}`), () => void this.#writes.run(() => settle(keep)), {
                disabled,
              })
            : nothing
        }
      </div>`;
    return html`<div class="field" part="conflict" role="group" aria-label=${name}>
      <p class="label wide">${name}</p>
      <div class="sides wide">${side("LIVE", live)}${side("PROPOSED", proposed)}</div>
    </div>`;
  }
}

/** What one side has made of the value that both started from. */
function sideOf(view: View, { path, base }: Conflict, value: unknown): unknown {
  if (path) return differenceList(view, [{ path, before: base, after: value }]);
  if (value === null) return view.text(messages)("conflictsDeleted");
  return differenceList(view, differencesBetween(base ?? {}, value ?? {}));
}
