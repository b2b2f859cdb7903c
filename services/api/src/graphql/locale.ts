import type { Translation } from "../core/records.ts";
import { builder } from "./builder.ts";

export const localeArgs = builder.args((t) => ({
  locale: t.string({
    description: "A language tag. `de-CH` falls back to `de`, and then to the untranslated text.",
  }),
}));

export const TranslationRef = builder.objectRef<Translation>("Translation").implement({
  description: "A name and a description in one language.",
  fields: (t) => ({
    locale: t.exposeString("locale", { description: "A language tag, such as `de` or `fr-CH`." }),
    name: t.exposeString("name", {
      nullable: true,
      description: "Null falls back to the untranslated name.",
    }),
    description: t.exposeString("description", {
      nullable: true,
      description: "Null falls back to the untranslated one.",
    }),
  }),
});

export const TranslationInput = builder.inputType("TranslationInput", {
  description: "A name and a description in one language.",
  fields: (t) => ({
    locale: t.string({ required: true, description: "A language tag, such as `de` or `fr-CH`." }),
    name: t.string({ description: "The name in that language." }),
    description: t.string({ description: "The description in that language." }),
  }),
});
