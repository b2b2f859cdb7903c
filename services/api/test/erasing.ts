import { expect } from "vitest";
import { furnish } from "./every-field.ts";
import { agentFile, objectOf } from "./scene.ts";

export const SITE = {
  agents: { "coder.md": agentFile("coder", "You code for {{text}}.") },
  env: { REINS_BUILTIN_AGENTS: "false", REINS_SECRET_KEY: "a key for this test" },
};

const vaultSchema = (more) =>
  objectOf({ apiKey: { type: "string", writeOnly: true }, later: { type: "string", ...more } });

/** Registers the agent `vault`, with one secret setting and one that `isLaterSecret` makes so. */
export function registerVault(scene, isLaterSecret = false) {
  const settingsSchema = vaultSchema(isLaterSecret ? { writeOnly: true } : {});
  return scene.register({ key: "vault", settingsSchema, makeCurrent: true });
}

/** A project with the marker in every field but its key, also in its keys, tokens, authors, notes and past. */
export async function markedProject(scene, project, marker) {
  await furnish(scene, project, `${marker} earlier`);
  await scene.write("deleteProject", { key: project, force: true, note: marker });
  const world = await furnish(scene, project, marker);
  const editor = await scene.token({ name: marker, person: marker, role: "EDITOR", projects: [project] });
  const worker = await scene.token({ name: marker, role: "RUNNER", projects: [project] });
  const revoked = await scene.token({ name: marker, role: "VIEWER", projects: [project] });
  await scene.write("revokeToken", { id: revoked.id });
  const portal = await scene.as({ name: "portal", role: "PROVISIONER", projects: [project] });
  const customer = await portal.as({ name: marker, person: marker, role: "EDITOR", projects: [project] });
  await scene.write("setProjectOverride", { project, allowedModels: [marker] });
  await customer.write("saveTask", { project, key: `${marker} of a customer` });
  await scene.write("saveWebhook", {
    key: marker,
    project,
    url: scene.reins.url,
    enabled: false,
    note: marker,
  });
  await scene.write("saveWebhook", { key: marker, rotateSecret: true });
  await scene.write("testWebhook", { key: marker });

  const long = `${marker} `.repeat(300);
  await editor.scene.write("saveList", { project, key: marker, note: marker });
  const board = { project, lists: [{ key: `${marker} synced`, name: marker }], note: marker };
  await editor.scene.write("syncBoard", { ...board, tasks: [{ key: `${marker} deleted`, title: long }] });
  await editor.scene.write("deleteTask", { project, key: `${marker} deleted` });
  await editor.scene.write("setTaskOverride", { project, task: marker, instructions: long });
  const values = { set: { apiKey: marker, later: marker } };
  await editor.scene.write("saveProfile", { project, blueprint: "vault", key: marker, values });
  await scene.write("applyConfig", { document: await scene.exported({ project }) });
  await markedProposals(scene, editor.scene, project, marker);
  await markedRuns(worker.scene, { project, task: marker, blueprint: "vault", profile: marker }, marker);
  return { ...world, editor, worker };
}

/** A project's own proposals, and its part of a wider one, which outlasts it and is on trial. */
async function markedProposals(scene, editor, project, marker) {
  const values = { set: { apiKey: marker, later: marker } };
  const profile = ["saveProfile", { project, blueprint: "vault", key: `${marker} proposed`, values }];
  const document = { format: 1, projects: { [project]: { lists: { [`${marker} proposed`]: {} } } } };
  await editor.write("closeProposal", {
    proposal: await editor.propose({ project, title: marker }, profile),
    note: marker,
  });
  await editor.propose({ project, title: marker }, profile, ["applyConfig", { document }]);

  const wide = await scene.propose(
    {},
    profile,
    ["saveProfile", { blueprint: "vault", key: "wide" }],
    ["applyConfig", { document }],
  );
  await scene.write("setTrial", { proposal: wide, percent: 50 });
  await editor.write("saveList", { project, key: `${marker} proposed`, name: marker });
  await scene.write("setReviewRule", { project, approvals: 1, note: marker });
  await scene.write("setReviewRule", { project, approvals: 0, note: marker });
}

/** A finished, a recorded and a running run of the subject `marker`, with that in all their fields. */
export async function markedRuns(scene, request, marker) {
  const own = (kind) => ({
    ...{ ...request, subject: marker, traceId: marker, title: marker, idempotencyKey: `${marker} ${kind}` },
    ...{ variables: { text: marker }, metadata: { text: `${marker} `.repeat(300) } },
  });
  const scores = [{ name: marker, value: 1 }];
  const results = {
    usage: [{ model: marker, inputTokens: 2, outputTokens: 1 }],
    error: { name: marker, message: marker },
    scores,
  };
  const { run } = await scene.write("startRun", own("finished"), "run { id }");
  await scene.write("finishRun", { id: run.id, outcome: "FAILED", ...results });
  const recorded = await scene.record({ ...own("recorded"), ...results });
  await scene.write("scoreRun", { id: recorded.id, scores: [{ name: "late", value: 0 }], note: marker });
  const running = await scene.write("startRun", { ...own("running"), leaseSeconds: 3600 }, "run { id }");
  return [run.id, recorded.id, running.run.id];
}

export const eraseProject = (scene, key, more) =>
  scene.write("eraseProject", { key, confirm: key, ...more }, "runs changes done");

export const eraseSubject = (scene, subject, more) =>
  scene.write("eraseSubject", { subject, ...more }, "runs changes done");

export function untilErased(scene) {
  const areDone = async () => (await scene.query("{ erasures { nodes { done } } }")).erasures.nodes;
  return expect.poll(areDone, { timeout: 30_000 }).not.toContainEqual({ done: false });
}
