import { html, nothing, type TemplateResult } from "lit";
import { MAX_CHARACTERS, textRow } from "../../fields/dialog-rows.ts";
import { button } from "../../ui/button.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { messages as listingMessages } from "../../ui/listing/messages.ts";
import { loaded } from "../../ui/loaded.ts";
import { unlessConflict } from "../parts/basis.ts";
import type { PageContext } from "../parts/page.ts";
import { messages } from "./messages.ts";
import { readPrice, writePrice } from "./price-notation.ts";
import { PRICE_PARTS, type PricePart } from "./price-summary.ts";
import { priceWriter } from "./price-writer.ts";
import type { Price, StoredPrice } from "./resources.ts";

/** Asks which model to price, as runs may report one that nothing offers or names. */
export function newPriceForm(context: PageContext): DialogForm {
  const { view, dialog } = context;
  const text = view.text(messages);
  let model = "";
  return () => ({
    title: text("priceAnother"),
    fields: textRow(view, {
      id: "model",
      label: view.t("model"),
      hint: text("priceModelHint"),
      isRequired: true,
      maxLength: MAX_CHARACTERS.key,
      value: model,
      onChange: (typed) => (model = typed),
    }),
    submit: {
      label: view.text(listingMessages)("next"),
      run: () => Promise.resolve(dialog.open(priceForm(context, model.trim()))),
    },
  });
}

/** Sets or changes a model's price in Reins. It starts from the one in force, which may be LiteLLM's. */
export function priceForm(context: PageContext, model: string): DialogForm {
  const { view, dialog } = context;
  const text = view.text(messages);
  let typed: Record<PricePart, string> | undefined;
  let note = "";
  const amount = (part: PricePart): number | null => {
    const dollars = readPrice(typed?.[part] ?? "", view.regionalLanguage);
    return typeof dollars === "number" ? dollars : null;
  };
  const price = (): Price | undefined => {
    const [input, output] = [amount("input"), amount("output")];
    return input === null || output === null
      ? undefined
      : { input, cachedInput: amount("cachedInput"), output };
  };
  const { basis, save } = priceWriter(context, {
    model,
    price,
    takeTheirs: (theirs) => (typed = boxesFor(theirs)),
  });

  function boxesFor(shown: Price | null): Record<PricePart, string> {
    const box = (dollars?: number | null): string =>
      dollars == null ? "" : writePrice(dollars, view.regionalLanguage);
    return { input: box(shown?.input), cachedInput: box(shown?.cachedInput), output: box(shown?.output) };
  }

  function row(boxes: Record<PricePart, string>, part: PricePart): TemplateResult {
    const read = boxes[part].trim() ? readPrice(boxes[part], view.regionalLanguage) : 0;
    return textRow(view, {
      id: part,
      label: text(`price.${part}`),
      hint: part === "cachedInput" ? text("priceCachedHint") : undefined,
      isRequired: part !== "cachedInput",
      inputMode: "decimal",
      // "0." and "$" are on their way to a price.
      errorOnceTried:
        typeof read === "string"
          ? text(`price.${read}`, { example: writePrice(2.5, view.regionalLanguage) })
          : undefined,
      value: boxes[part],
      onChange: (value) => (boxes[part] = value),
    });
  }

  return (failure) => {
    const standing = basis.read();
    const stored = standing.data;
    const title = text("priceTitle", { model });
    const hint = text("priceHint");
    if (!stored) return { title, hint, body: loaded(view, standing, () => nothing) };
    const boxes = (typed ??= boxesFor(stored.price));
    const remove = (): void => dialog.open(removePriceForm(context, model, stored));
    return {
      title,
      hint,
      fields: html`${stored.priceSource === "LITELLM" ? html`<p class="field">${text("priceReplacesLiteLlm")}</p>` : nothing}
      ${PRICE_PARTS.map((part) => row(boxes, part))}
      ${textRow(view, { id: "note", label: text("note"), hint: text("noteHint"), value: note, onChange: (value) => (note = value) })}`,
      summary: standing.notice,
      footer: stored.priceSource === "REINS" ? button(`${text("priceRemove")}…`, remove) : nothing,
      failureText: unlessConflict(failure),
      submit: { label: text("priceSave"), run: standing.isBlocked ? undefined : () => save(note) },
    };
  };
}

function removePriceForm(context: PageContext, model: string, seen: StoredPrice): DialogForm {
  const text = context.view.text(messages);
  const { basis, save } = priceWriter(context, { model, price: () => null, seen });
  return (failure) => {
    const { isBlocked, notice } = basis.read();
    return {
      title: text("priceRemoveTitle", { model }),
      fields: html`<p class="field">${text("priceRemoveHint")}</p>`,
      summary: notice,
      failureText: unlessConflict(failure),
      submit: { label: text("priceRemove"), isDangerous: true, run: isBlocked ? undefined : () => save("") },
    };
  };
}
