import type { TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { notice } from "../../ui/notice.ts";
import { messages } from "./messages.ts";
import { storedScope, type ScopeLink } from "./resources.ts";

/** For a dialog that adds something to a project or a list. There is none while that exists. */
export function deletionNotice(view: View, { scope, name }: ScopeLink): TemplateResult | undefined {
  const isDeleted = view.read(storedScope(scope)).data === false;
  return isDeleted ? notice("warning", view.text(messages)("parentDeleted", { name })) : undefined;
}
