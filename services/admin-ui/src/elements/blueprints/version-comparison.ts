import { html, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import differenceStyles from "../../ui/differences.css?inline";
import { differenceList } from "../../ui/differences.ts";
import { loadedWithin, section } from "../../ui/panel-parts.ts";
import { messages } from "./messages.ts";
import { differencesBetween } from "./resources.ts";

/** What changed between two versions of an agent. It always reads from the older to the newer. */
export function versionComparison(view: View, key: string, one: number, other: number): TemplateResult {
  const text = view.text(messages);
  const [from, to] = [`v${Math.min(one, other)}`, `v${Math.max(one, other)}`];
  view.useStyles(differenceStyles);
  return section(
    text("catalogChanges", { from, to }),
    loadedWithin(view, view.read(differencesBetween(key, from, to)), (differences) =>
      differences.length > 0
        ? differenceList(
            view,
            differences.toSorted((a, b) => rank(b.path) - rank(a.path)),
          )
        : html`<p class="hint">${text("catalogSame")}</p>`,
    ),
  );
}

/** The texts come first, as they are what most versions change. */
function rank(path: string): number {
  return ["/messages", "/prompt"].indexOf(path);
}
