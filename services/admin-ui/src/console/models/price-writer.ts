import { Basis } from "../parts/basis.ts";
import type { PageContext } from "../parts/page.ts";
import { undoOf } from "../parts/undo.ts";
import { write } from "../parts/write.ts";
import { SetModelPriceDocument } from "./generated/models.ts";
import { messages } from "./messages.ts";
import { PRICE_PARTS, priceSummary } from "./price-summary.ts";
import { isPriceChange, priceOf, type Price, type StoredPrice } from "./resources.ts";

interface PriceWrite {
  model: string;
  /** What to store. Null removes the price, and undefined means that the form holds none yet. */
  price: () => Price | null | undefined;
  seen?: StoredPrice;
  takeTheirs?: (price: Price | null) => void;
}

/** Writes a model's price in Reins, but never over one that the person hasn't seen. */
export function priceWriter(
  context: PageContext,
  { model, price, seen, takeTheirs }: PriceWrite,
): { basis: Basis<StoredPrice>; save: (note: string) => Promise<void> } {
  const { view, toast } = context;
  const text = view.text(messages);
  const basis = new Basis(context, {
    resource: priceOf(model),
    fieldOf: (stored) => asJson(ownPrice(stored)),
    seen: seen && asJson(ownPrice(seen)),
    mine: () => asJson(price()),
    clashText(stored) {
      const theirs = ownPrice(stored);
      return theirs
        ? text("priceSetMeanwhile", { price: priceSummary(view, theirs) })
        : text("priceRemovedMeanwhile");
    },
    takeTheirs: takeTheirs && ((json) => takeTheirs(JSON.parse(json) as Price | null)),
  });

  async function save(note: string): Promise<void> {
    const sent = { model, price: price(), note: note.trim() || null };
    const answer = await basis.write((revision) => write(view, SetModelPriceDocument, { ...sent, revision }));
    toast.done(
      () => text(sent.price ? "priceSaved" : "priceRemoved", { model }),
      undoOf(answer, { affectedBy: isPriceChange }),
    );
  }
  return { basis, save };
}

function ownPrice({ price, priceSource }: StoredPrice): Price | null {
  return priceSource === "REINS" ? price : null;
}

function asJson(price: Price | null | undefined): string {
  return JSON.stringify(price, [...PRICE_PARTS]);
}
