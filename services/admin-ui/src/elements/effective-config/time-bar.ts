import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { authorMarks } from "../../actors/author.ts";
import type { View } from "../../base/view.ts";
import { affectsScope, type Resource, type Scope } from "../../client/resource.ts";
import { button } from "../../ui/button.ts";
import differenceStyles from "../../ui/differences.css?inline";
import { differenceList } from "../../ui/differences.ts";
import { timeElement } from "../../ui/time.ts";
import { ConfigStepDocument, type ConfigStepQuery } from "./generated/time-bar.ts";
import { messages } from "./messages.ts";
import { revisionAt, type PointInTime } from "./resources.ts";
import styles from "./time-bar.css?inline";

type Step = ConfigStepQuery["configChange"];

const MINUTE = 60_000;

/** What the person last picked, which the box shows already. Writing it back would disturb their typing. */
let picked: number | undefined;

/** The commit that made the configuration what it was at a moment, and the ways to other moments. */
export function timeBar(
  view: View,
  request: Scope,
  when: PointInTime,
  goTo: (to: PointInTime) => void,
): TemplateResult {
  const text = view.text(messages);
  view.useStyles(differenceStyles, styles);
  const { data, error } = view.read(stepAt(request, when));
  const step = error ? null : data;
  const shown = when instanceof Date ? when : step && new Date(step.commit.at);
  const stepTo = (label: string, revision: number | null | undefined): TemplateResult =>
    button(label, () => goTo(revision ?? undefined), { disabled: !revision });
  const pick = ({ target }: Event): void => {
    // The end of the minute, so that it includes the changes that are dated with it.
    picked = Date.parse((target as HTMLInputElement).value) + MINUTE - 1;
    if (picked) goTo(new Date(picked));
  };

  return html`<div class="field time" part="time" role="group" aria-label=${text("timeOpen")}>
    <span class="buttons"
      >${stepTo(text("timeEarlier"), step?.previous)}${stepTo(text("timeLater"), step?.next)}</span
    >
    <input
      type="datetime-local"
      class="control"
      part="control"
      max="9999-12-31T23:59"
      aria-label=${text("timeAsOf")}
      .value=${shown && shown.getTime() === picked ? noChange : live(shown ? localTime(shown) : "")}
      @change=${pick}
    />
    ${step ? html`<span class="badge ${step.next ? "past" : "good"}">${text(step.next ? "timePast" : "timeCurrent")}</span>` : nothing}
    <div class="wide" role="status">${step ? described(view, step) : nothing}</div>
  </div>`;
}

function described(view: View, { commit, differences }: NonNullable<Step>): TemplateResult {
  const text = view.text(messages);
  return html`<p>
      <bdi class="label">${commit.actor}</bdi> ${authorMarks(view, commit)}
      <span class="hint">${timeElement(view, commit.at)} · #${commit.revision}</span>
    </p>
    ${commit.note ? html`<p class="note">${commit.note}</p>` : nothing}
    ${differences.length > 0 ? differenceList(view, differences) : html`<p class="hint">${text("timeNoEffect")}</p>`}`;
}

function stepAt(request: Scope, when: PointInTime): Resource<Step> {
  return {
    key: ["configStep", request],
    page: when,
    async load(send) {
      const asOf = await revisionAt(send, when);
      return (await send(ConfigStepDocument, { ...request, asOf })).configChange;
    },
    affectedBy: (change) => affectsScope(change, request),
  };
}

/** As the box takes it: in the browser's time zone, to the minute. */
function localTime(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
}
