import { html, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { filterMenu } from "../../ui/filter-menu.ts";
import { timeText } from "../../ui/time.ts";
import { fieldName } from "../../ui/value-text.ts";
import { messages } from "./messages.ts";

/** The numbers of the versions that a person has chosen for an opened agent. */
export interface VersionChoice {
  /** Absent for whichever is current. */
  shown?: number;
  comparedWith?: number;
}

interface VersionMenus {
  versions: { number: number; createdAt: string }[];
  current: number;
  choice: VersionChoice;
  onChoose(choice: VersionChoice): void;
}

/** One menu for the version to show, and one for another to compare it with. */
export function versionMenus(
  view: View,
  { versions, current, choice, onChoose }: VersionMenus,
): TemplateResult {
  const text = view.text(messages);
  const menu = (
    name: keyof VersionChoice,
    label: string,
    all: string,
    without: number,
    prefix = "",
  ): TemplateResult =>
    filterMenu({
      label,
      all,
      options: versions
        .filter(({ number }) => number !== without)
        .map(({ number, createdAt }) => [
          String(number),
          `${prefix}v${number} · ${timeText(view, createdAt)}`,
        ]),
      chosen: String(choice[name] ?? ""),
      onChoose: (chosen) => onChoose({ ...choice, [name]: Number(chosen) || undefined }),
    });
  return html`<div class="versions">
    ${menu("shown", fieldName(view, "/version"), text("catalogCurrent", { version: `v${current}` }), current)}
    ${menu("comparedWith", text("catalogCompare"), `${text("catalogCompare")}…`, choice.shown ?? current, `${text("catalogCompare")} `)}
  </div>`;
}
