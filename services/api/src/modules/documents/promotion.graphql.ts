import type { BlueprintRecord } from "../../core/records.ts";
import { builder } from "../../graphql/builder.ts";
import { pushedFiles, readPromotion, type Promotion } from "./promotion.ts";

const AgentOrigin = builder.enumType("AgentOrigin", {
  description: "How an agent reaches a server.",
  values: {
    PUSH: { description: "As a file that was pushed." },
    CATALOG: { description: "As a file in the server's own folders." },
    WORKER: { description: "In a worker's code." },
    BUILT_IN: { description: "With Reins itself." },
  } as const,
});

const PromotionAgent = builder.objectRef<BlueprintRecord>("PromotionAgent").implement({
  description: "An agent as it was at a promotion's revision.",
  fields: (t) => ({
    key: t.exposeID("id", { description: "The blueprint's key." }),
    version: t.exposeString("version", { description: "Its hash, which is the same on every server." }),
    origin: t.expose("origin", { type: AgentOrigin, description: "How it got here." }),
    removed: t.boolean({ description: "Its file is gone.", resolve: ({ status }) => status === "REMOVED" }),
  }),
});

const PromotionRef = builder.objectRef<Promotion>("Promotion").implement({
  description: "What one server can give another, as of one revision.",
  fields: (t) => ({
    revision: t.expose("revision", { type: "Revision", description: "That revision." }),
    databaseId: t.exposeID("databaseId", {
      description:
        "Equal for the replicas of one database, and different for a copy of it. It changes when the database restarts, so don't keep it.",
    }),
    document: t.expose("document", {
      type: "JSONObject",
      description: "As `exportConfig` gives it, but without tasks and prices.",
    }),
    agents: t.expose("agents", { type: [PromotionAgent], description: "All, in the order of their keys." }),
    files: t.field({
      type: ["JSONObject"],
      description: "The pushed agents, each as an item for `blueprints` in `applyConfig`.",
      args: { except: t.arg.stringList({ description: "The versions that the other server has already." }) },
      resolve: (promotion, { except }, context) => pushedFiles(context, promotion, except ?? []),
    }),
  }),
});

builder.queryField("promotion", (t) =>
  t.field({
    type: PromotionRef,
    description:
      "What `reins promote` reads of both servers: the live global scope and the agents, without proposals, trials and secrets. A token that hides prompts or is limited to projects is refused.",
    args: { projects: t.arg.idList({ description: "Also those of these projects that exist." }) },
    resolve: (_root, { projects }, context) => readPromotion(context, projects ?? []),
  }),
);
