import { html, type TemplateResult } from "lit";
import { ElementBody } from "../../base/element-body.ts";
import { ConfigPicture, pictureStyles } from "../../cascade/config-picture.ts";
import { button } from "../../ui/button.ts";
import { loaded, missingAttribute } from "../../ui/loaded.ts";
import { notice } from "../../ui/notice.ts";
import { onDemand } from "../../ui/on-demand.ts";
import { givenKeys, lacksProject, titledPanel } from "../../ui/reading.ts";
import type { ReinsEffectiveConfig } from "./effective-config.ts";
import { messages } from "./messages.ts";
import { configOf, momentOf, type Moment } from "./resources.ts";

const withTimeBar = onDemand(() => import("./time-bar.ts"));

export class EffectiveConfigBody extends ElementBody<ReinsEffectiveConfig> {
  override readonly styles = pictureStyles;

  readonly #text = this.view.text(messages);
  readonly #picture = new ConfigPicture(this.view);
  #hasOpenedTimeBar = false;

  override render(): TemplateResult {
    const { view, host } = this;
    const text = this.#text;
    const panel = (control: unknown, content: unknown): TemplateResult =>
      titledPanel(text("configTitle"), text("configHint"), control, content);
    if (lacksProject(host)) return panel(undefined, missingAttribute(view, "project"));

    const moment = momentOf(String(host.asOf ?? "").trim());
    const isLookingBack = this.#hasOpenedTimeBar || moment !== undefined;
    const toggle = (): void => {
      this.#hasOpenedTimeBar = !isLookingBack;
      this.#goTo(undefined);
    };
    return panel(
      button(text(isLookingBack ? "timeClose" : "timeOpen"), toggle),
      moment === null ? notice("error", text("timeInvalid")) : this.#content(moment, isLookingBack),
    );
  }

  #content(moment: Moment, isLookingBack: boolean): unknown {
    const { view } = this;
    const request = givenKeys(this.host, "project", "list", "task", "blueprint", "profile");
    const { data, error } = view.read(configOf(request, moment, view.language));
    const isPast = moment !== undefined;
    return [
      isLookingBack
        ? withTimeBar(view, ({ timeBar }) => timeBar(view, request, moment, (to) => this.#goTo(to)))
        : "",
      isPast && error?.code === "NOT_FOUND"
        ? html`<p class="empty" role="status">${this.#text("timeNothing")}</p>`
        : // What was shown before belongs to another time.
          loaded(view, { data: isPast && error ? undefined : data, error }, (config) =>
            this.#picture.render(config, request),
          ),
    ];
  }

  #goTo(moment: Moment): void {
    const { host } = this;
    const asOf = moment instanceof Date ? moment.toISOString() : moment?.toString();
    this.view.update();
    if (asOf === (host.asOf ?? undefined)) return;
    host.asOf = asOf;
    host.dispatchEvent(new Event("change"));
  }
}
