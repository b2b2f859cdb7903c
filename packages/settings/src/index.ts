export { checkJsonLimits } from "./limits.ts";
export { mergeValues } from "./merge/merge-values.ts";
export { isSecretPlaceholder, mapPlaceholders } from "./placeholders.ts";
export { hasSecrets, mapSecrets } from "./secrets.ts";
export type * from "./types.ts";
export { childPointer, parsePointer } from "./pointer.ts";
