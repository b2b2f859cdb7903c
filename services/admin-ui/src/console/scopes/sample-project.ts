import type { View } from "../../base/view.ts";
import { offeredModels } from "../../fields/model-menu.ts";
import { modelsIn } from "../../fields/models.ts";
import { storeOf, write } from "../parts/write.ts";
import type { ProjectScope } from "../routes.ts";
import { FillSampleDocument, SampleChoicesDocument } from "./generated/sample.ts";
import { NameProjectDocument } from "./generated/scopes.ts";
import { messages } from "./messages.ts";

/** Builds a project from this server's own agents and models, and touches nothing global. Returns its best task. */
export async function addSampleProject(view: View): Promise<ProjectScope> {
  const send = storeOf(view).write;
  const { worker, blueprints } = await send(SampleChoicesDocument, {});
  const blueprint = worker && !worker.removed ? worker.key : blueprints.nodes[0]?.key;

  await write(view, NameProjectDocument, {
    key: "sample",
    name: view.text(messages)("sampleName"),
    revision: 0,
  });
  // Only a project that exists can be asked which models it allows.
  const models = offeredModels(await modelsIn("sample").load(send));
  const [strong, usual, quick = usual] = models.map(({ value }) => value);
  await write(view, FillSampleDocument, { agent: blueprint ? { blueprint } : null, strong, usual, quick });
  return { project: "sample", task: "typo" };
}
