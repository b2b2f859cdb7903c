import { EraseSubjectDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import type { eraseSubject } from "./command.ts";
import { performErasure } from "./perform-erasure.ts";

export function action(subject: string, flags: FlagsOf<typeof eraseSubject>): Promise<number> {
  const { project } = flags;
  return performErasure(flags, {
    name: subject,
    description: `subject "${subject}" in ${project === undefined ? "every project" : `project "${project}"`}`,
    send: async (client, dryRun) =>
      (await client.request(EraseSubjectDocument, { input: { subject, project, dryRun } })).eraseSubject,
  });
}
