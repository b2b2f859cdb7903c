// The site that the manual's examples speak of.
import type { Reins } from "@reins/testkit";
import { writerFor } from "../../writer.ts";

export const INBOX = { project: "shop", list: "inbox" };

export async function fillShop(reins: Reins): Promise<void> {
  const write = writerFor(reins);
  await write("setGlobalOverride", { model: "sonnet" });
  await pushTriage(reins, "Name");
  await write("saveProject", { key: INBOX.project });
  await write("saveList", { project: INBOX.project, key: INBOX.list });
  await write("setListOverride", { ...INBOX, agent: { blueprint: "triage" }, model: "haiku" });
  await write("setTaskOverride", { ...INBOX, task: "T-42", model: "opus" });
  await write("saveTask", { ...INBOX, key: "T-43" });
}

const promptOf = (verb: string): string => `You sort tickets about {product}. ${verb} a queue.`;

export function pushTriage(reins: Reins, verb: string, more: object = {}): Promise<unknown> {
  const frontMatter = {
    name: "triage",
    description: "Sorts support tickets.",
    model: "haiku",
    variables: ["product"],
  };
  const input = { ...frontMatter, frontMatter, key: "triage", path: "triage.md", prompt: promptOf(verb) };
  return writerFor(reins)("registerBlueprint", { ...input, ...more });
}

/** The file of guides/agents.md. */
export function triageFile(model = "haiku"): Record<string, string> {
  const fields = `name: triage\ndescription: Sorts support tickets.\nmodel: ${model}\nvariables: [product]`;
  return { "agents/triage.md": `---\n${fields}\n---\n\n${promptOf("Name")}\n` };
}

/** The commit that the examples find and revert. */
export async function chooseDearerModel(reins: Reins): Promise<void> {
  const { secret } = await writerFor(reins)("createToken", { name: "release-bot", role: "EDITOR" }, "secret");
  await writerFor(reins, secret)("setListOverride", { ...INBOX, model: "sonnet", note: "Better answers" });
}
