import type { View } from "../../base/view.ts";
import { ModelsDocument } from "../../fields/generated/models.ts";
import { runsAgents } from "../../fields/model-menu.ts";
import { storeOf, write } from "../parts/write.ts";
import type { ProjectScope } from "../routes.ts";
import { FillSampleDocument, SampleChoicesDocument } from "./generated/sample.ts";
import { NameProjectDocument } from "./generated/scopes.ts";
import { messages } from "./messages.ts";

/** Builds a project from this server's own agents and models, and touches nothing global. Returns its best task. */
export async function addSampleProject(view: View): Promise<ProjectScope> {
  const send = storeOf(view).write;
  const [{ worker, blueprints }, { models }] = await Promise.all([
    send(SampleChoicesDocument, {}),
    send(ModelsDocument, {}),
  ]);
  const blueprint = worker && !worker.removed ? worker.key : blueprints.nodes[0]?.key;
  const [strong, usual, quick = usual] = models.filter(runsAgents).map(({ name }) => name);

  await write(view, NameProjectDocument, {
    key: "sample",
    name: view.text(messages)("sampleName"),
    revision: 0,
  });
  await write(view, FillSampleDocument, { agent: blueprint ? { blueprint } : null, strong, usual, quick });
  return { project: "sample", task: "typo" };
}
