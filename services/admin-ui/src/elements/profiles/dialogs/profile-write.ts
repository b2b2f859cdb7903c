import type { View } from "../../../base/view.ts";
import type { Send } from "../../../client/resource.ts";
import type { Problem } from "../../../editing/target.ts";
import { writeAndReport } from "../../../editing/write-and-report.ts";
import type { ProfileAddress } from "../../profile-editor/profile-target.ts";

/** `writeAndReport` for a mutation of one profile. */
export function writeProfile(
  view: View,
  { key, ...owner }: ProfileAddress,
  fields: string[],
  mutation: (send: Send) => Promise<{ result: { errors: Problem[]; revision: number | null } }>,
): Promise<void> {
  const subject = { kind: "profile" as const, ...owner, profile: key };
  return writeAndReport(view, subject, fields, async (send) => (await mutation(send)).result);
}
