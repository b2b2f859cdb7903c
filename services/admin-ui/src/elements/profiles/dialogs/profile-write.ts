import type { View } from "../../../base/view.ts";
import type { ReinsError } from "../../../client/request.ts";
import type { Send } from "../../../client/resource.ts";
import type { Problem } from "../../../editing/target.ts";
import { writeAndReport } from "../../../editing/write-and-report.ts";
import type { Outcome, WriteMode } from "../../../proposing/proposable.ts";
import { proposableForm } from "../../../proposing/proposable-form.ts";
import { isUnderRule } from "../../../proposing/review-state.ts";
import type { FormContent } from "../../../ui/form-dialog.ts";
import { subjectOf, type ProfileAddress } from "../../profile-editor/profile-address.ts";

type Written = Outcome & { revision: number | null };

interface ProfileWrite {
  address: ProfileAddress;
  fields: string[];
  mutation: (send: Send, mode: WriteMode) => Promise<{ result: Written }>;
  /** Follows a direct write. A proposed profile doesn't exist yet. */
  onSaved?: () => void;
  /** Those of its dry run. */
  warnings?: Problem[];
  /** Stands around each attempt, direct or proposed. It gives nothing while the write can't go ahead. */
  guard?: (run: () => Promise<unknown>) => (() => Promise<unknown>) | undefined;
}

/** A dialog whose button writes one profile, or proposes that. */
export function profileWriteForm(
  view: View,
  { address, fields, mutation, onSaved, warnings, guard = (run) => run }: ProfileWrite,
  failure: ReinsError | undefined,
  content: FormContent & Required<Pick<FormContent, "submit">>,
): FormContent {
  const { project } = address;
  const subject = subjectOf(address);
  const write = async (send: Send, mode: WriteMode = {}): Promise<Written> =>
    (await mutation(send, mode)).result;
  const run = (): Promise<void> => writeAndReport(view, subject, fields, write).then(onSaved);
  const outlook = { needsReview: isUnderRule(view, project), warnings };
  const form = proposableForm(
    view,
    { change: { project, subject, fields, write }, outlook, failure },
    { ...content, submit: { ...content.submit, run } },
  );
  const [submit, alternative] = [form.submit, form.alternative].map(
    (way) => way?.run && { ...way, run: guard(way.run) },
  );
  return { ...form, submit, alternative };
}
