import { html, nothing, type TemplateResult } from "lit";
import type { LayerFields } from "../editing/layer-fields.ts";
import { messages } from "../editing/messages.ts";
import { FALLBACK_MODELS, parameterEntries, PARAMETERS } from "../editing/parameters.ts";
import { overlaps } from "../editing/tree.ts";
import { proposedMark } from "../proposing/proposed-mark.ts";
import { chevron } from "../ui/glyphs.ts";
import { onDemand } from "../ui/on-demand.ts";
import styles from "./call-section.css?inline";
import { callName, callText, inFieldOrder, isCallPath } from "./call-text.ts";
import type { CallSection } from "./call/section.ts";
import type { Editor } from "./editor.ts";
import type { InheritedValues } from "./inheritance.ts";

type Entry = [path: string, value: unknown];

const withCallFields = onDemand(() => import("./call/call-fields.ts"));

/** The drafts whose section is open. */
const opened = new WeakSet<object>();

/** The fallback models and each parameter that a layer sets. */
export function callEntries({ fallbackModels, parameters }: LayerFields): Entry[] {
  return [...parameterEntries(fallbackModels ?? undefined, FALLBACK_MODELS), ...parameterEntries(parameters)];
}

/** A line that sums up the fallback models and the parameters, and opens to their fields, which load only then. */
export function callSection(editor: Editor<LayerFields>, section: CallSection): TemplateResult {
  const { view, draft } = editor;
  const troubled = [...draft.conflicts, ...draft.unfinished, ...draft.problems.map(({ path }) => path ?? "")];
  // What keeps a draft from being saved must be in sight.
  const staysOpen = troubled.some(isCallPath);
  if (staysOpen) opened.add(draft);
  const isOpen = opened.has(draft);
  const toggle = (): void => {
    if (!opened.delete(draft)) opened.add(draft);
    view.update();
  };
  view.useStyles(styles);
  return html`<div class="call">
    <div class="field call-line">
      ${chevron}
      <div class="lead">
        <button
          type="button"
          class="label"
          aria-expanded=${isOpen}
          aria-disabled=${staysOpen}
          @click=${toggle}
        >
          ${view.text(messages)("callTitle")}
        </button>
        ${isOpen ? nothing : summary(editor, section.inherited)}
        <div class="buttons">
          ${isOpen ? nothing : proposedMark(view, draft.target.subject, FALLBACK_MODELS, PARAMETERS)}
        </div>
      </div>
    </div>
    ${isOpen ? withCallFields(view, ({ callFields }) => callFields(editor, section)) : nothing}
  </div>`;
}

function summary({ view, draft, locks }: Editor<LayerFields>, inherited: InheritedValues): unknown {
  const text = view.text(messages);
  const own = callEntries(draft.fields).filter(([path]) => !locks?.has(path));
  const others = [...inherited].flatMap(([path, { value }]): Entry[] =>
    value === null || own.some(([set]) => overlaps(set, path)) ? [] : [[path, value]],
  );
  const listed = (entries: Entry[]): string =>
    entries
      .toSorted(([one], [other]) => inFieldOrder(one, other))
      .map(([path, value]) =>
        text("callEntry", { name: callName(view, path), value: callText(view, path, value) }),
      )
      .join(" · ");
  const rest = others.length > 0 ? `${text("callInherited")} – ${listed(others)}` : "";
  return html`<p class="hint own">${listed(own)}</p>
    <p class="hint">${own.length > 0 ? rest : rest || text("callUnset")}</p>`;
}
