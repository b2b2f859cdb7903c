import { PARAMETER_RULES, type ParameterName, type ParameterRule } from "@reins/prompt/parameters";
import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import type { LayerFields } from "../../editing/layer-fields.ts";
import { PARAMETERS } from "../../editing/parameters.ts";
import { childOf } from "../../editing/tree.ts";
import { lockHolder } from "../../locks/field-lock.ts";
import { callName, callText } from "../call-text.ts";
import type { Editor } from "../editor.ts";
import { fieldMarks } from "../field-marks.ts";
import { fieldRow } from "../field-row.ts";
import { menu } from "../menu.ts";
import { messages } from "./messages.ts";
import type { CallSection } from "./section.ts";
import { readLines, readParameterNumber, writeLines } from "./notation.ts";
import {
  conflictsAt,
  errorLine,
  focusAfterRender,
  linkButton,
  originText,
  ownValue,
  refusalAt,
} from "./row-parts.ts";
import { typedBox } from "./typed-box.ts";
import { TypedTexts } from "./typed-texts.ts";

/** Stands in a menu for the null that drops an inherited choice. */
const DROPPED = "-";

/** One parameter, which is set here, inherited, or dropped. */
export function parameterRow(
  editor: Editor<LayerFields>,
  section: CallSection,
  name: ParameterName,
): TemplateResult {
  const { view, draft } = editor;
  const text = view.text(messages);
  const rule = PARAMETER_RULES[name];
  const path = childOf(PARAMETERS, name);
  const id = `${section.id}-${name}`;
  const label = callName(view, path);
  const readonly = editor.readonly || !!lockHolder(editor, path);
  const own = ownValue(editor, path);
  const inherited = section.inherited.get(path);
  const texts = TypedTexts.of(draft);
  const isRejected = !!texts.at(path)?.isRejected;
  const error = isRejected ? text("callEnter", { range: rangeText(view, rule) }) : refusalAt(editor, path);

  const set = (value: unknown): void => {
    texts.forget(path);
    draft.edit(path, value);
    draft.finish();
  };
  const action = (key: "callInherit" | "callClear" | "callDrop", act: () => void): TemplateResult =>
    linkButton(text(key), label, () => {
      act();
      focusAfterRender(view, id);
    });
  const actions = [
    own !== undefined && action(inherited ? "callInherit" : "callClear", () => set(undefined)),
    own !== null && inherited?.value != null && action("callDrop", () => set(null)),
  ].filter(Boolean);
  // A box that became read-only with wrong text in it can't be mended by typing.
  const clearText = action("callClear", () => {
    texts.forget(path);
    view.update();
  });

  const control = (): TemplateResult => {
    const ownText = own === undefined ? "" : callText(view, path, own);
    const inheritedText = inherited ? callText(view, path, inherited.value) : null;
    if (rule.type === "choice") {
      return menu(view, {
        id,
        label,
        readonly,
        inherited: inheritedText,
        entries: rule.choices.map((choice) => ({ value: choice, label: choice })),
        chosen:
          own === null
            ? { value: DROPPED, label: `(${ownText})`, isMarked: true }
            : ownText
              ? { value: ownText, label: ownText }
              : null,
        onChoose: (choice) => set(choice === DROPPED ? null : (choice ?? undefined)),
      });
    }
    const unset = inheritedText ? view.t("inherit", { value: inheritedText }) : view.t("notSet");
    const isBlank = own === null || (Array.isArray(own) && own.length === 0);
    const box = { id, path, isInvalid: !!error, placeholder: isBlank ? `(${ownText})` : unset };
    return typedBox(
      { ...editor, readonly },
      rule.type === "texts"
        ? { ...box, text: writeLines((own as string[] | null) ?? []), read: readLines }
        : {
            ...box,
            text: isBlank ? "" : ownText,
            // A phone's number pad has no minus.
            inputMode: rule.minimum < 0 ? "text" : rule.type === "integer" ? "numeric" : "decimal",
            read: (typed) => readParameterNumber(name, typed),
          },
    );
  };

  const hint = text(`callHint.${name}`, { range: rangeText(view, rule) });
  return fieldRow(
    { id, label, hint, mark: fieldMarks(editor, path, label) },
    html`<div class="call-box">
      ${control()} ${errorLine(id, error)}
      <div class="origin hint">
        <span id="${id}-origin">${originText(view, path, inherited, own !== undefined)}</span>
        ${readonly ? (isRejected ? clearText : nothing) : actions}
      </div>
    </div>`,
    conflictsAt(editor, path),
  );
}

function rangeText(view: View, rule: ParameterRule): string {
  if (!("minimum" in rule)) return "";
  const { minimum, maximum } = rule;
  const text = view.text(messages);
  if (rule.type === "number") return text("callRange", { minimum, maximum });
  return minimum > Number.MIN_SAFE_INTEGER ? text("callWholeFrom", { minimum }) : text("callWhole");
}
