import type { Example } from "../routes.ts";
import type { Sample } from "./resources.ts";

/** What the two editors hold. */
export interface Texts {
  query: string;
  variables: string;
}

const aboutConfig = (start: string, fields: string): string => `${start}(
  $project: ID
  $task: ID
  $blueprint: ID
) {
  effectiveConfig(
    project: $project
    task: $task
    blueprint: $blueprint
  ) {${fields}
  }
}`;

const CONFIG = aboutConfig(
  "query Config",
  `
    agent { blueprintKey profileKey }
    model
    values
    systemPrompt`,
);

const ORIGINS = aboutConfig(
  "query Origins",
  `
    origins {
      path
      candidates { layer { kind key } value used }
    }`,
);

const WATCH = aboutConfig(
  "subscription Watch",
  `
    revision
    model
    instructions`,
);

const AGENTS = `query Agents($search: String, $after: String) {
  blueprints(
    search: $search
    first: 5
    after: $after
  ) {
    totalCount
    pageInfo { hasNextPage endCursor }
    nodes { key name description model }
  }
}`;

const HISTORY = `query History($project: ID) {
  history(project: $project, first: 3) {
    nodes {
      revision
      at
      actor
      changes(first: 5) {
        nodes {
          kind
          action
          differences { path before after }
        }
      }
    }
  }
}`;

/** A dry run on the nearest layer that is given. */
function preview({ project, task }: Sample): string {
  const layer = task ? "Task" : project ? "Project" : "Global";
  const keys = [project && "project", task && "task"].filter(Boolean);
  return `mutation Preview(${keys.map((key) => `\n  $${key}: ID!`).join("")}
  $model: String
) {
  set${layer}Override(input: {${keys.map((key) => `\n    ${key}: $${key}`).join("")}
    model: $model
    dryRun: true
  }) {
    errors { code message }
    impact {
      changedTasks
      targets { differences { path before after } }
    }
  }
}`;
}

export function textsOf(example: Example, { project, task, takesModel, blueprint, model }: Sample): Texts {
  const previewed = { project, task: takesModel ? task : undefined };
  const all: Record<Example, [query: string, variables: object]> = {
    config: [CONFIG, { project, task, blueprint }],
    origins: [ORIGINS, { project, task, blueprint }],
    agents: [AGENTS, { search: "", after: null }],
    history: [HISTORY, { project }],
    preview: [preview(previewed), { ...previewed, model }],
    watch: [WATCH, { project, task, blueprint }],
    scratch: ["{\n  viewer { name role }\n}", {}],
  };
  const [query, variables] = all[example];
  return { query, variables: JSON.stringify(variables, null, 2) };
}
