import type { View } from "../../../base/view.ts";
import type { Send } from "../../../client/resource.ts";
import type { Problem } from "../../../editing/target.ts";
import { writeAndReport } from "../../../editing/write-and-report.ts";
import { subjectOf, type ProfileAddress } from "../../profile-editor/profile-address.ts";

/** `writeAndReport` for a mutation of one profile. */
export function writeProfile(
  view: View,
  address: ProfileAddress,
  fields: string[],
  mutation: (send: Send) => Promise<{ result: { errors: Problem[]; revision: number | null } }>,
): Promise<void> {
  return writeAndReport(view, subjectOf(address), fields, async (send) => (await mutation(send)).result);
}
