// Apollo Server as it comes, with a query for each layer. Definitions never change, so it keeps those in memory.
import { ApolloServer } from "@apollo/server";
import { startStandaloneServer } from "@apollo/server/standalone";
import { resolve } from "../../services/api/src/core/cascade/resolve.ts";
import { GLOBAL_OVERRIDE_ID, idInProject, overrideId } from "../../services/api/src/core/ids.ts";
import type { Records } from "../../services/api/src/core/records.ts";
import { isAuthorized, layersOf, readDefinitions, rows, typeDefs, type Request } from "./shared.ts";

const definitions = await readDefinitions();

async function effectiveConfig(_root: unknown, request: Request): Promise<object> {
  const projects = await rows<Records["PROJECT"]>("projects", "key = $1", [request.project]);
  const projectId = projects[0]?.id ?? "";
  const taskId = idInProject(projectId, request.task ?? "");
  const tasks = await rows<Records["TASK"]>("tasks", "id = $1", [taskId]);
  const listId = idInProject(projectId, tasks[0]?.listKey ?? "");
  const ids = [
    GLOBAL_OVERRIDE_ID,
    overrideId("PROJECT", projectId),
    overrideId("LIST", listId),
    overrideId("TASK", taskId),
  ];
  const [lists, overrides] = await Promise.all([
    rows<Records["LIST"]>("lists", "id = $1", [listId]),
    rows<Records["OVERRIDE"]>("overrides", "id = any($1)", [ids]),
  ]);
  const agents = overrides.flatMap(({ agentBlueprint }) => agentBlueprint ?? []);
  const [blueprints, profiles] = await Promise.all([
    rows<Records["BLUEPRINT"]>("blueprints", "id = any($1)", [agents]),
    rows<Records["PROFILE"]>(
      "profiles",
      "blueprint_key = any($1) and (project_id = $2 or project_id is null)",
      [agents, projectId],
    ),
  ]);
  const records = {
    PROJECT: projects,
    TASK: tasks,
    LIST: lists,
    OVERRIDE: overrides,
    BLUEPRINT: blueprints,
    PROFILE: profiles,
  };
  return resolve(layersOf(records, definitions)(request), request);
}

const { url } = await startStandaloneServer(
  new ApolloServer({ typeDefs, resolvers: { Query: { effectiveConfig } } }),
  {
    listen: { host: "127.0.0.1", port: 0 },
    context: ({ req }) =>
      isAuthorized(req.headers.authorization) ? Promise.resolve({}) : Promise.reject(new Error("No token.")),
  },
);
console.log(`listening on ${new URL(url).port}`);
