import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { button } from "../../ui/button.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { loaded } from "../../ui/loaded.ts";
import { pageOf } from "../../ui/page-of.ts";
import { canAdminister } from "../../client/permissions.ts";
import { countText } from "../parts/count-text.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import { searchBar, type Page, type PageContext } from "../parts/page.ts";
import { messages } from "./messages.ts";
import { modelPlaces } from "./model-places.ts";
import { newPriceForm, priceForm } from "./price-form.ts";
import { priceSummary } from "./price-summary.ts";
import { replaceForm } from "./replace-form.ts";
import { allModels, type Model } from "./resources.ts";

export function modelsPage(context: PageContext): Page {
  const { view, pager, dialog } = context;
  const text = view.text({ ...sharedMessages, ...messages });
  const reading = view.read(allModels);
  const rows = (models: Model[]): TemplateResult => {
    // The API gives all models at once, and a proxy may offer hundreds.
    const page = pageOf(models, pager.request, ({ name, label, provider }) => [name, label, provider]);
    return html`<ul>
        ${repeat(
          page.nodes,
          ({ name }) => name,
          (model) => row(context, model),
        )}
      </ul>
      ${pager.footer(page, text("noModels"))}`;
  };
  return {
    title: text("models"),
    hint: text("modelsHint"),
    actions:
      canAdminister(view) && button(`${text("priceAnother")}…`, () => dialog.open(newPriceForm(context))),
    body: html`<div class="panel">
      ${searchBar(pager, text("searchModels"), reading.data?.length)} ${loaded(view, reading, rows)}
    </div>`,
  };
}

function row(context: PageContext, model: Model): TemplateResult {
  const { view, rows, dialog } = context;
  const text = view.text(messages);
  const { name, label, provider, mode, isOnOffer, replacedBy, count, price, priceSource } = model;
  const replace = (): void => dialog.open(replaceForm(context, model));
  const usage = count > 0 ? countText(view, "places", count) : text("unused");
  const status = replacedBy
    ? html`<span class="badge">${text("replacedBy", { model: replacedBy })}</span>`
    : isOnOffer
      ? nothing
      : html`<span class="badge warning">${text("notOnOffer")}</span>`;
  const priceLine = price
    ? `${priceSummary(view, price)} · ${enumLabel(view, messages, "priceFrom", priceSource ?? "")}`
    : text("priceNone");
  const buttons = [
    button(`${text("price")}…`, () => dialog.open(priceForm(context, name))),
    button(`${text(replacedBy ? "restore" : "retire")}…`, replace),
  ];

  return rows.row({
    key: name,
    name: label,
    icon: nothing,
    hint: html`${[label !== name && name, provider, mode, usage].filter(Boolean).join(" · ")}
      <span class="price">${priceLine}</span>`,
    aside: html`${status}${canAdminister(view) ? buttons : nothing}`,
    details: () => modelPlaces(view, name),
  });
}
