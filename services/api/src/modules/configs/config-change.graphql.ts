import { configChange, type ConfigChange } from "./config-change.ts";
import { getCommit } from "../history/followed-commit.ts";
import { builder } from "../../graphql/builder.ts";
import { Commit } from "../history/changes.graphql.ts";
import { DifferenceRef } from "../../graphql/difference.ts";
import { configArgs } from "./graphql.ts";

const ConfigChangeRef = builder.objectRef<ConfigChange>("ConfigChange").implement({
  description: "One step in the past of one effective configuration.",
  fields: (t) => ({
    commit: t.field({
      type: Commit,
      description: "The commit, with all of its changes that the caller may see.",
      async resolve({ revision }, _args, context) {
        const commit = await getCommit(context, { revision });
        if (!commit) throw new Error(`Commit ${revision} reached a configuration, and can't be read.`);
        return commit;
      },
    }),
    differences: t.expose("differences", {
      type: [DifferenceRef],
      description:
        "What it changed in how the agent runs. Empty where a nearer layer hid the change, for example.",
    }),
    previous: t.expose("previous", {
      type: "Revision",
      nullable: true,
      description: "The step before, to pass as `asOf`. Null for the first.",
    }),
    next: t.expose("next", {
      type: "Revision",
      nullable: true,
      description: "The step after, to pass as `asOf`. Null for the last.",
    }),
  }),
});

builder.queryField("configChange", (t) =>
  t.field({
    type: ConfigChangeRef,
    nullable: true,
    description:
      "The newest commit that reached an effective configuration, through any of its layers. Null when none has.",
    args: {
      ...configArgs,
      asOf: t.arg({ type: "Revision", description: "The newest at or before this revision." }),
    },
    resolve: (_root, args, context) => configChange(context, args),
  }),
);
