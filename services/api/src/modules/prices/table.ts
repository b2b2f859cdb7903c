import { doublePrecision } from "drizzle-orm/pg-core";
import type { Price } from "../../core/model.ts";
import type { Stored } from "../../core/records.ts";
import { reins, stored } from "../../database/columns.ts";

/** Its id is the model's name. */
export interface PriceRecord extends Stored, Price {}

export const modelPrices = reins.table("model_prices", {
  ...stored,
  input: doublePrecision("input").notNull(),
  cachedInput: doublePrecision("cached_input"),
  output: doublePrecision("output").notNull(),
});

declare module "../../core/records.ts" {
  interface Records {
    MODEL_PRICE: PriceRecord;
  }
}
