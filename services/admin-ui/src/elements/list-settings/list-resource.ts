import { affectsScope, type Resource } from "../../client/resource.ts";
import { requireFound } from "../../client/unknown-scope.ts";
import type { Stored, Target } from "../../editing/target.ts";
import { ListRecordDocument, SaveListRecordDocument, type ListFieldsFragment } from "./generated/list.ts";

export interface ListFields {
  name: string | null;
  workingDir: string | null;
  defaultCommitType: string;
}

export function listOf(project: string, list: string): Resource<Target<ListFields>> {
  return {
    key: ["list", project, list],
    async load(send) {
      const answer = await send(ListRecordDocument, { project, list });
      const stored = toStored(
        requireFound(requireFound(answer.project, "project", project).list, "list", list),
      );
      return {
        subject: { kind: "list", project, list },
        stored,
        async save(send, { patch, expectedRevision = stored.revision }) {
          const input = { project, key: list, ...patch, expectedRevision };
          const { result } = await send(SaveListRecordDocument, { input });
          // Saving must not bring back a list that was deleted meanwhile.
          if (result.errors[0]?.code === "CONFLICT") requireFound(result.list, "list", list);
          return { ...result, stored: result.list ? toStored(result.list) : stored };
        },
      };
    },
    affectedBy: (change) => affectsScope(change, { project, list }),
  };
}

function toStored({ revision, ...fields }: ListFieldsFragment): Stored<ListFields> {
  return { fields, revision };
}
