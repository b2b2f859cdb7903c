import { createHash, randomUUID } from "node:crypto";

/** The arm as the manual gives it, worked out apart from the server's own code. */
export function expectedArm(proposal, percent, unit) {
  const bucket = createHash("sha256").update(`${proposal}:${unit}`).digest().readUInt32BE(0) % 10_000;
  return bucket < Math.round(percent * 100) ? "TRIAL" : "CONTROL";
}

/** So many subjects that are in this arm. */
export function subjectsIn(arm, { proposal, percent }, count, prefix = "person") {
  const subjects = [];
  for (let index = 0; subjects.length < count; index++)
    if (expectedArm(proposal, percent, `${prefix}-${index}`) === arm) subjects.push(`${prefix}-${index}`);
  return subjects;
}

/** Records a run of a request for each of these, as a client does that holds both arms. `each` adds to a run. */
export async function recordInArms(scene, request, subjects, each = () => ({})) {
  const fields =
    "revision trial { proposal percent controlConfig { templateHash } trialConfig { templateHash } }";
  const { revision, trial } = await scene.config(request, fields);
  const runs = subjects.map((subject, index) => {
    const arm = expectedArm(trial.proposal, trial.percent, subject);
    const { templateHash } = arm === "TRIAL" ? trial.trialConfig : trial.controlConfig;
    const { startedAt = Date.now(), durationMs = 100, ...more } = each(arm, index);
    return {
      ...{ ...request, subject, revision, templateHash, idempotencyKey: randomUUID(), outcome: "SUCCEEDED" },
      startedAt: new Date(startedAt).toISOString(),
      finishedAt: new Date(startedAt + durationMs).toISOString(),
      ...more,
    };
  });
  const { warnings } = await scene.write("recordRuns", { runs });
  if (warnings.length > 0) throw new Error(warnings[0].message);
}
