import {
  buildClientSchema,
  getIntrospectionQuery,
  type GraphQLSchema,
  type IntrospectionQuery,
} from "graphql";
import type { Resource } from "../../client/resource.ts";
import { SampleDocument } from "./generated/explorer.ts";

/** What the examples are filled in with. Whatever the server doesn't have is absent. */
export interface Sample {
  project?: string;
  task?: string;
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
    const project = projects.nodes.find(({ tasks }) => tasks.nodes.length > 0) ?? projects.nodes[0];
    const tasks = project?.tasks.nodes ?? [];
    // A running task refuses edits, also on a dry run.
    const task = tasks.find(({ running }) => !running) ?? tasks[0];
    return {
      project: project?.key,
      task: task?.key,
      blueprint: task?.effectiveConfig.agent ? undefined : blueprints.nodes[0]?.key,
      model: models.find(({ name }) => name !== task?.effectiveConfig.model)?.name,
    };
  },
  affectedBy: () => false,
};
