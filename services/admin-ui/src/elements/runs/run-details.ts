import { html, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { ConfigPicture } from "../../cascade/config-picture.ts";
import { differenceList, type Difference } from "../../ui/differences.ts";
import { facts, loadedWithin, section } from "../../ui/reading.ts";
import { fieldName, valueText } from "../../ui/value-text.ts";
import { messages } from "./messages.ts";
import { detailsOf, driftOf, type Run } from "./resources.ts";

/** What an opened run shows. */
export class RunDetails {
  readonly #view: View;
  readonly #pictures = new Map<string, ConfigPicture>();

  constructor(view: View) {
    this.#view = view;
  }

  render(run: Run): TemplateResult {
    const view = this.#view;
    const text = view.text(messages);
    const picture = this.#pictures.get(run.id) ?? new ConfigPicture(view);
    this.#pictures.set(run.id, picture);
    const scope = {
      project: run.projectKey ?? undefined,
      list: run.listKey ?? undefined,
      task: run.taskKey ?? undefined,
    };
    const listed = (entries: object | null): unknown =>
      Object.keys(entries ?? {}).length > 0 && valueText(view, entries);

    const drift = view.read(driftOf(run.id, scope));

    return loadedWithin(
      view,
      view.read(detailsOf(run, view.language)),
      ({ config, variables, metadata }) =>
        html`<div class="field">
            ${facts([
              [text("runStartedBy"), run.startedBy],
              [fieldName(view, "/variables"), listed(variables)],
              [text("runMetadata"), listed(metadata)],
            ])}
          </div>
          ${loadedWithin(view, drift, (differences) => driftSection(view, differences))}
          ${picture.render(config, scope)}`,
    );
  }
}

function driftSection(view: View, differences: Difference[]): TemplateResult {
  const text = view.text(messages);
  const isGone = differences.some(({ path }) => /^\/(project|list|blueprint|profile)$/.test(path));
  const verdict = isGone ? "runGone" : differences.length > 0 ? "runDrift" : "runNoDrift";
  return section(
    text("runToday"),
    differenceList(view, differences),
    html`<p class="hint">${text(verdict)}</p>`,
  );
}
