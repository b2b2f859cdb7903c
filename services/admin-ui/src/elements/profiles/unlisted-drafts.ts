import type { TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { draftsLeftBy } from "../../editing/left-drafts.ts";
import { button } from "../../ui/button.ts";
import { notice } from "../../ui/notice.ts";
import type { ProfileAddress } from "../profile-editor/profile-address.ts";
import { messages } from "./messages.ts";
import type { ProfileRow } from "./profile-rows.ts";

/** Leads to the drafts that have no row to mark, as their profile is on another page or was deleted. */
export function unlistedDrafts(
  view: View,
  filter: { project?: string; blueprint?: string },
  rows: ProfileRow[],
  onOpen: (address: ProfileAddress) => void,
): TemplateResult[] {
  const text = view.text(messages);
  return draftsLeftBy(view).flatMap(({ target }) => {
    const { project, blueprint, profile: key } = target.place ?? target.subject;
    const isWanted = project === filter.project && blueprint === (filter.blueprint ?? blueprint);
    if (!blueprint || !key || !isWanted) return [];
    if (rows.some((row) => row.blueprint.key === blueprint && row.key === key)) return [];
    const open = (): void => onOpen({ ...(project && { project }), blueprint, key });
    const name = `${blueprint} · ${key}`;
    return notice("warning", text("profilesUnsaved", { name }), button(text("profilesEdit"), open));
  });
}
