import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../../base/view.ts";
import { isGroup, type Tree } from "../../../editing/tree.ts";
import { differenceList } from "../../../ui/differences.ts";
import { fieldName, valueText } from "../../../ui/value-text.ts";
import { differencesBetween } from "../differences-between.ts";
import { messages } from "./messages.ts";
import type { Configs } from "./resources.ts";

/** What differs, word by word, and beneath it both configurations whole. */
export function configComparison(view: View, { before, after }: Configs): TemplateResult {
  const text = view.text(messages);
  const [was, is] = [fieldsOf(before), fieldsOf(after)];
  const differences = differencesBetween(was, is);
  const isSame = before?.hash === after?.hash;
  const remark =
    (!before && after && text("compareAdded")) ||
    (before && !after && text("compareRemoved")) ||
    (differences.length === 0 && text(isSame ? "compareSame" : "compareHidden"));
  const cell = (value: unknown): TemplateResult => html`<td>${valueText(view, value)}</td>`;
  return html`<div class="field">
    ${remark ? html`<p class="wide" role="status">${remark}</p>` : nothing}
    <div class="wide">${differenceList(view, differences)}</div>
    <details class="wide whole-configs">
      <summary>${text("compareWhole")}</summary>
      <table>
        <tr>
          <td></td>
          <th scope="col">${text("compareBefore")}</th>
          <th scope="col">${text("compareAfter")}</th>
        </tr>
        ${Object.keys({ ...was, ...is }).map(
          (name) =>
            html`<tr>
              <th scope="row">${fieldName(view, `/${name}`)}</th>
              ${cell(was[name])}${cell(is[name])}
            </tr>`,
        )}
      </table>
    </details>
  </div>`;
}

/** Those that have a value. An empty list of tools is one, as it allows none. */
function fieldsOf(config: Configs["before"]): Tree {
  const isEmpty = (value: unknown): boolean =>
    value === null || ((isGroup(value) || Array.isArray(value)) && Object.keys(value).length === 0);
  const fields = Object.entries(config ?? {}).filter(
    ([name, value]) => name !== "hash" && (name === "tools" ? value !== null : !isEmpty(value)),
  );
  const agent =
    config?.agent && [config.agent.blueprintKey, config.agent.profileKey].filter(Boolean).join(" · ");
  return { ...Object.fromEntries(fields), ...(agent && { agent }) };
}
