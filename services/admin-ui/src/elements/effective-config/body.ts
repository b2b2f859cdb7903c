import { html, type TemplateResult } from "lit";
import { ElementBody } from "../../base/element-body.ts";
import { ConfigExplanation, explanationStyles } from "../../cascade/config-explanation.ts";
import type { Scope } from "../../client/resource.ts";
import { button } from "../../ui/button.ts";
import { loaded, missingAttribute } from "../../ui/loaded.ts";
import { notice } from "../../ui/notice.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { givenKeys, isProjectMissing, titledPanel } from "../../ui/panel-parts.ts";
import type { ReinsEffectiveConfig } from "./effective-config.ts";
import { messages } from "./messages.ts";
import { configOf, parseAsOf, type PointInTime } from "./resources.ts";
import trialStyles from "./trial-bar.css?inline";
import { trialBar, type Arm, type Trial } from "./trial-bar.ts";

const withTimeBar = onDemand(() => import("./time-bar.ts"));

export class EffectiveConfigBody extends ElementBody<ReinsEffectiveConfig> {
  override readonly styles = [...explanationStyles, trialStyles];

  readonly #text = this.view.text(messages);
  readonly #explanation = new ConfigExplanation(this.view);
  #hasOpenedTimeBar = false;
  /** The arm that the person looks at in place of the request's own. */
  #chosen?: { proposal: number; arm: Arm };

  override render(): TemplateResult {
    const { view, host } = this;
    const text = this.#text;
    const panel = (control: unknown, content: unknown): TemplateResult =>
      titledPanel(text("configTitle"), text("configHint"), control, content);
    if (isProjectMissing(host)) return panel(undefined, missingAttribute(view, "project"));

    const when = parseAsOf(String(host.asOf ?? "").trim());
    const isLookingBack = this.#hasOpenedTimeBar || when !== undefined;
    const toggle = (): void => {
      this.#hasOpenedTimeBar = !isLookingBack;
      this.#goTo(undefined);
    };
    return panel(
      button(text(isLookingBack ? "timeClose" : "timeOpen"), toggle),
      when === null ? notice("error", text("timeInvalid")) : this.#content(when, isLookingBack),
    );
  }

  #content(when: PointInTime, isLookingBack: boolean): unknown {
    const { view } = this;
    const request = givenKeys(this.host, "project", "list", "task", "blueprint", "profile");
    const { data, error } = view.read(
      configOf({ ...request, ...givenKeys(this.host, "subject") }, when, view.language),
    );
    const isPast = when !== undefined;
    return [
      isLookingBack
        ? withTimeBar(view, ({ timeBar }) => timeBar(view, request, when, (to) => this.#goTo(to)))
        : "",
      isPast && error?.code === "NOT_FOUND"
        ? html`<p class="empty" role="status">${this.#text("timeNothing")}</p>`
        : // What was shown before belongs to another time.
          loaded(view, { data: isPast && error ? undefined : data, error }, (config) =>
            config.trial ? this.#trial(config.trial, request) : this.#explanation.render(config, request),
          ),
    ];
  }

  #trial(trial: Trial, scope: Scope): unknown {
    const chosen = this.#chosen?.proposal === trial.proposal ? this.#chosen.arm : undefined;
    const shown = chosen ?? trial.arm ?? "CONTROL";
    const choose = (arm: Arm): void => {
      this.#chosen = arm === (trial.arm ?? "CONTROL") ? undefined : { proposal: trial.proposal, arm };
      this.view.update();
    };
    return [
      trialBar(this.view, trial, shown, choose),
      this.#explanation.render(shown === "TRIAL" ? trial.trialConfig : trial.controlConfig, scope),
    ];
  }

  #goTo(when: PointInTime): void {
    const { host } = this;
    const asOf = when instanceof Date ? when.toISOString() : when?.toString();
    this.view.update();
    if (asOf === (host.asOf ?? undefined)) return;
    host.asOf = asOf;
    host.dispatchEvent(new Event("change"));
  }
}
