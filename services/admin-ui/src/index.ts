// The entry for bundlers. Unlike reins.ts it defines the elements at once, because React and Vue pass a
// value as a property only to an element that already has it.
import "./elements.ts";

export type { ReinsEventDetails, Subject } from "./base/events.ts";
export type { GetToken } from "./client/renewing-token.ts";
export { addMessages } from "./i18n/added-messages.ts";
