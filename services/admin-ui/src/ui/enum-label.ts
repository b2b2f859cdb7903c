import type { View } from "../base/view.ts";
import type { MessageTable } from "../i18n/translate.ts";

/** The message `<group>.<word>` for one of the API's words. A newer server's word shows as it is. */
export function enumLabel(view: View, table: MessageTable, group: string, word: string): string {
  const key = `${group}.${word}`;
  return key in table ? view.text(table)(key) : word;
}
