import { CopyBox } from "../parts/copy-box.ts";
import type { PageContext } from "../parts/page.ts";
import { messages } from "./messages.ts";

/** Replaces the open dialog with the one chance to copy a new token. */
export function showSecret({ view, dialog, toast }: PageContext, name: string, secret: string): void {
  const text = view.text(messages);
  const box = new CopyBox(view, secret);
  toast.clear();
  dialog.open(() => ({
    title: text("secretTitle", { name }),
    hint: text("secretHint"),
    fields: box.render(text("secret")),
  }));
}
