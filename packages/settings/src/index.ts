export { findInexactNumbers, INEXACT } from "./inexact-numbers.ts";
export { checkJsonLimits } from "./limits.ts";
export { mergeValues } from "./merge/merge-values.ts";
export { hasModels, mapModels } from "./models.ts";
export { isGroup, isSecretPlaceholder, mapPlaceholders } from "./placeholders.ts";
export { hasSecrets, mapSecrets } from "./secrets.ts";
export type * from "./types.ts";
export { childPointer, parsePointer, valueAt } from "./pointer.ts";
