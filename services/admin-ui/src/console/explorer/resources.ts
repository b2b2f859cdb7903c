import {
  buildClientSchema,
  getIntrospectionQuery,
  type GraphQLSchema,
  type IntrospectionQuery,
} from "graphql";
import type { Resource } from "../../client/resource.ts";
import { SampleDocument, type SampleQuery } from "./generated/explorer.ts";

/** What the examples are filled in with. Whatever the server doesn't have is absent. */
export interface Sample {
  project?: string;
  task?: string;
  /** Whether the task's model can be set. */
  takesModel?: boolean;
  /** Only where nothing chooses an agent for the task. */
  blueprint?: string;
  /** One that the task doesn't run on. */
  model?: string;
}

export const apiSchema: Resource<GraphQLSchema> = {
  key: ["consoleSchema"],
  load: async (send) =>
    buildClientSchema(await send<IntrospectionQuery, object>(getIntrospectionQuery(), {})),
  affectedBy: () => false,
};

export const sample: Resource<Sample> = {
  key: ["consoleSample"],
  async load(send) {
    const { projects, blueprints, models } = await send(SampleDocument, {});
    const tasks = projects.nodes.flatMap((project) =>
      project.tasks.nodes.map((task) => ({ ...task, project: project.key })),
    );
    const open = tasks.find(takesModel);
    const task = open ?? tasks[0];
    return {
      project: task?.project ?? projects.nodes[0]?.key,
      task: task?.key,
      takesModel: !!open,
      blueprint: task?.effectiveConfig.agent ? undefined : blueprints.nodes[0]?.key,
      model: models.find(({ name }) => name !== task?.effectiveConfig.model)?.name,
    };
  },
  affectedBy: () => false,
};

type Task = SampleQuery["projects"]["nodes"][number]["tasks"]["nodes"][number];

/** A run or a lock refuses the edit, also on a dry run. */
function takesModel({ running, effectiveConfig: { origins } }: Task): boolean {
  const model = origins.find(({ path }) => path === "/model");
  return !running && !model?.candidates.some(({ locked }) => locked);
}
