import type { View } from "../../base/view.ts";
import { priceText } from "../../ui/amounts.ts";
import { messages } from "./messages.ts";
import type { Price } from "./resources.ts";

export const PRICE_PARTS = ["input", "cachedInput", "output"] as const;
export type PricePart = (typeof PRICE_PARTS)[number];

/** As in "$3.00 in, $0.30 cached, $15.00 out". */
export function priceSummary(view: View, { input, cachedInput, output }: Price): string {
  return view.text(messages)(cachedInput === null ? "priceInOut" : "priceInCachedOut", {
    input: priceText(view, input),
    cached: priceText(view, cachedInput ?? input),
    output: priceText(view, output),
  });
}
