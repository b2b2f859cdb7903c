import { Download } from "./base/download.ts";

export { addMessages } from "./i18n/added-messages.ts";

const elements = new Download(() => import("./elements.ts"));

function defineElements(): void {
  // No element is there yet to show the failure.
  if (elements.failure) console.warn("Reins will try again to load its elements.", elements.failure.cause);
  elements.need(defineElements);
}

// Lit reads `document` as it loads, so a server that imports this entry must not reach it.
if (typeof customElements !== "undefined") defineElements();
