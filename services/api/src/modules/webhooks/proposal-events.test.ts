import { expect, it } from "vitest";
import { sharedScene } from "../../../test/scene.ts";
import { recordInArms, subjectsIn } from "../../../test/trials.ts";
import { hookUp, WEBHOOK_SITE } from "../../../test/webhooks.ts";

const scene = sharedScene(WEBHOOK_SITE);

it("a webhook tells of a proposal that waits, a review, a guard's stop, a conflict and a release", async () => {
  const [project, { key: blueprint }] = [
    await scene.project("shop"),
    await scene.register({ key: "helper" }),
  ];
  const [ada, ben] = [
    await scene.as({ name: "ada", role: "EDITOR" }),
    await scene.as({ name: "ben", role: "EDITOR" }),
  ];
  const [standard, slack, customer] = [
    await hookUp(scene),
    await hookUp(scene, { format: "SLACK" }),
    await hookUp(scene, { project }),
  ];

  const proposal = await ada.propose({ title: "<!channel> cheaper" }, [
    "saveProfile",
    { blueprint, model: "haiku" },
  ]);
  await ben.write("reviewProposal", {
    proposal,
    verdict: "APPROVE",
    comment: "Fine.",
    expectedRevision: await ben.revision(),
  });
  await ada.try(proposal, { percent: 50 });
  const subjects = ["CONTROL", "TRIAL"].flatMap((arm) => subjectsIn(arm, { proposal, percent: 50 }, 40));
  await recordInArms(scene, { project, blueprint }, subjects, (arm) => ({
    outcome: arm === "TRIAL" ? "FAILED" : "SUCCEEDED",
  }));
  await expect
    .poll(() => scene.proposal(proposal, "status"), { timeout: 30_000 })
    .toEqual({ status: "OPEN" });
  await ada.try(proposal);
  await ben.write("saveProfile", { blueprint, model: "haiku" });
  await ada.write("releaseProposal", { proposal });
  for (const hook of [standard, slack, customer]) await hook.caughtUp();

  const events = standard.receiver.requests.flatMap(({ json }) => json.data.proposals);
  expect(events).toMatchObject([
    { event: "OPENED", number: proposal, url: `https://example.com/reins/#/proposals/${proposal}` },
    { event: "EDITED", status: "OPEN", changeCount: 1 },
    { event: "REVIEWED", review: { verdict: "APPROVE", comment: "Fine." } },
    { event: "TRIAL_STARTED", trial: { percent: 50 } },
    {
      event: "TRIAL_ENDED",
      trial: { end: "GUARD", reason: expect.stringContaining("100% (40 units) on trial") },
    },
    { event: "TRIAL_STARTED" },
    { event: "TRIAL_ENDED", trial: { end: "CONFLICT" } },
    { event: "RELEASED", forced: false },
  ]);
  const name = `proposal ${proposal}, “&lt;!channel&gt; cheaper”`;
  const lines = slack.receiver.requests.map(({ json }) =>
    json.text.replace(/ <https.*\|(\w+) \d+>$/, " → $1"),
  );
  expect(lines).toEqual([
    `[token] ada opened ${name}. → Proposal`,
    `[token] ada edited ${name}, which now waits for review with 1 change. → Proposal`,
    `[token] ben approved ${name}: “Fine.” → Proposal`,
    `[token] ada started a trial at 50% of ${name}. → Proposal`,
    expect.stringMatching(
      /^\[server\] guards stopped the trial of .*the failure rate was 100% .* → Proposal$/,
    ),
    `[token] ada started a trial at 100% of ${name}. → Proposal`,
    `[token] ben created the global profile "default" of "helper". That ended the trial of ${name}. → Revision`,
    `[token] ada released ${name}. → Proposal`,
  ]);
  expect(JSON.stringify(customer.receiver.requests.map(({ json }) => json))).not.toMatch(
    /cheaper|Fine|units|PROPOSAL/,
  );
});
