import type { View } from "../base/view.ts";
import { enumLabel } from "../ui/enum-label.ts";
import { messages } from "./messages.ts";

export function holderName(view: View, holder: string): string {
  return enumLabel(view, messages, "lockHolder", holder);
}
