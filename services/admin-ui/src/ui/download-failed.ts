import type { TemplateResult } from "lit";
import { retryDownloads } from "../base/download.ts";
import type { messages } from "../i18n/messages.ts";
import type { Translate } from "../i18n/translate.ts";
import { button } from "./button.ts";
import { notice } from "./notice.ts";

export function downloadFailed(t: Translate<typeof messages>): TemplateResult {
  return notice("error", t("scriptFailed"), button(t("retry"), retryDownloads));
}
