export { addMessages } from "./i18n/added-messages.ts";

// Lit reads `document` as it loads, so a server that imports this entry must not reach it.
if (typeof customElements !== "undefined") void import("./elements.ts");
