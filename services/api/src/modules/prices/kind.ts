import { z } from "zod";
import { requireAbility, sees } from "../../core/access.ts";
import { quote } from "../../core/errors.ts";
import { undoChange } from "../../core/undo-change.ts";
import { defineKind, unchanged } from "../../log/kind.ts";
import { priceRecord, type PriceInput } from "./service.ts";
import { modelPrices } from "./table.ts";

export const priceKind = defineKind({
  name: "MODEL_PRICE",
  description: "What a model costs. Included only when `kinds` asks for it.",
  table: modelPrices,
  upgrade: unchanged,
  scope: {},
  references: [],
  access: { read: sees, write: (viewer) => requireAbility(viewer, "administer") },
  rules: [],
  config: null,
  neverCached: true,
  listedByDefault: false,
  publicFields: ({ input, cachedInput, output }) => ({ input, cachedInput, output }),
  recordFields: ({ id }) => ({ model: id }),
  label: ({ id }) => `the price of model ${quote(id)}`,
  revert: undoChange,
  proposing: { isReviewed: () => false },
  document: [
    {
      in: "global",
      key: "modelPrices",
      description: "For each model, US dollars for a million tokens.",
      value: z.strictObject({
        input: z.number().describe("For input tokens."),
        cachedInput: z.number().nullish().describe("For cached input tokens, if they cost less."),
        output: z.number().describe("For output tokens."),
      }),
      toEntry: ({ id, input, cachedInput, output }) => [
        id,
        { input, ...(cachedInput !== null && { cachedInput }), output },
      ],
      fromEntry: ([model, price]) => priceRecord(model, price as PriceInput, ""),
    },
  ],
  erase: null,
  nodeType: null,
});
