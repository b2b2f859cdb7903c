import type { Resource } from "../../client/resource.ts";
import type { PageRequest } from "../pager.ts";
import { ProjectNamesDocument, type ProjectNamesQuery } from "./generated/project-names.ts";

export function projectNames(page: PageRequest): Resource<ProjectNamesQuery["projects"]> {
  return {
    key: ["projectNames"],
    page,
    load: async (send) => (await send(ProjectNamesDocument, page)).projects,
    affectedBy: ({ kind }) => kind === "PROJECT",
  };
}
