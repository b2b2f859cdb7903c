import { builder } from "./builder.ts";

export const localeArgs = builder.args((t) => ({
  locale: t.string({
    description: "A language tag. `de-CH` falls back to `de`, and then to the untranslated text.",
  }),
}));
