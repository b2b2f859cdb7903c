import { randomUUID } from "node:crypto";

/**
 * For each kind, a write that creates or changes one record of it. Each is given a project of its own, in which
 * task `t1` of list `inbox` runs `agent`, with `model` and the snippet `tone`.
 * A kind that configurations read must change that task's.
 */
export const SAMPLES = {
  BLUEPRINT: ({ agent }) => [
    "registerBlueprint",
    { key: agent, name: "Helper", prompt: "New.", makeCurrent: true },
  ],
  PROFILE: ({ project, agent }) => ["saveProfile", { project, blueprint: agent, model: "haiku" }],
  PROJECT: ({ project }) => ["deleteProject", { key: project, force: true }],
  LIST: ({ project }) => ["saveList", { project, key: "inbox", workingDir: "/srv" }],
  TASK: ({ project }) => ["saveTask", { project, key: "t1", list: null }],
  OVERRIDE: ({ project }) => ["setTaskOverride", { project, task: "t1", model: "haiku" }],
  AGENT_TOGGLE: ({ project, agent }) => ["setAgentEnabled", { project, blueprint: agent, enabled: false }],
  MODEL_REPLACEMENT: ({ model }) => ["replaceModel", { from: model, to: "haiku" }],
  MODEL_PRICE: ({ model }) => ["setModelPrice", { model, price: { input: 3, output: 15 } }],
  ERASURE: ({ project }) => ["eraseSubject", { project, subject: "someone" }],
  PROPOSAL: ({ project }) => ["saveProposal", { project, title: "Cheaper" }],
  REVIEW_RULE: ({ project }) => ["setReviewRule", { project, approvals: 1 }],
  TRIAL: async ({ scene, project, agent }) => {
    const proposal = await scene.propose({ project }, [
      "saveProfile",
      { project, blueprint: agent, model: "haiku" },
    ]);
    return ["setTrial", { proposal, percent: 100 }];
  },
  RUN: ({ project }) => ["startRun", { project, task: "t1" }],
  SNIPPET: ({ project }) => ["saveSnippet", { project, key: "tone", text: "Be warm." }],
  TOKEN: ({ project }) => ["createToken", { name: "guest", role: "VIEWER", projects: [project] }],
  WEBHOOK: ({ project, url }) => ["saveWebhook", { key: project, project, url, enabled: false }],
};

/** What a sample is written into. */
export async function sampleWorld(scene) {
  const model = `model-${randomUUID()}`;
  await scene.write("saveSnippet", { key: "tone", overridable: true });
  const [project, { key: agent }] = [
    await scene.project(),
    await scene.register({ model, prompt: "Help. {{> tone}}" }),
  ];
  await scene.write("setListOverride", { project, list: "inbox", agent: { blueprint: agent } });
  return { scene, project, agent, model, url: scene.reins.url };
}
