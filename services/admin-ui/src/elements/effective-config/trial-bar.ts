import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../../base/view.ts";
import { proposalTag } from "../../cascade/proposal-tag.ts";
import { messages } from "./messages.ts";
import type { ExplainedConfig } from "./resources.ts";

export type Trial = NonNullable<ExplainedConfig["trial"]>;
export type Arm = NonNullable<Trial["arm"]>;

const ARMS: Arm[] = ["CONTROL", "TRIAL"];

/** Says which trial a request falls under and which arm it gets, and lets the person look at either. */
export function trialBar(view: View, trial: Trial, shown: Arm, onChoose: (arm: Arm) => void): TemplateResult {
  const text = view.text(messages);
  const share = (trial.percent / 100).toLocaleString(view.regionalLanguage, {
    style: "percent",
    maximumFractionDigits: 2,
  });
  return html`<div class="field trial" part="trial">
    <div class="wide" role="status">
      <p class="title-line">
        <span class="label">${text("configTrial", { share })}</span>${proposalTag(view, trial.proposal)}
      </p>
      <p class="hint">${text(`configGets.${trial.arm ?? "NEITHER"}`)}</p>
    </div>
    <div class="buttons" role="radiogroup" aria-label=${text("configArm")}>
      ${ARMS.map(
        (arm) =>
          html`<label class="choice">
            <input type="radio" name="arm" .checked=${live(arm === shown)} @change=${() => onChoose(arm)} />
            ${text(`configShows.${arm}`)}
          </label>`,
      )}
    </div>
  </div>`;
}
