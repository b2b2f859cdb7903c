import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { dialog, row } from "../../../../test/console.ts";
import { box, press } from "../../../../test/editors.ts";
import { expectAccessible } from "../../../../test/expect-accessible.ts";
import { expectText } from "../../../../test/page-helpers.ts";
import { test } from "../../../../test/proposal-scene.ts";
import { recordRuns } from "../../../../test/recorded-runs.ts";

const verdict = (area: Page | Locator): Locator => area.locator("[part=verdict]").first();
const failing = (hasFailed: boolean) => ({ outcome: hasFailed ? "FAILED" : "SUCCEEDED" });
const percent = (share: number): string =>
  share.toLocaleString("en", { style: "percent", maximumSignificantDigits: 3 });

async function leftOf(shape: Locator): Promise<number> {
  return (await shape.boundingBox())?.x ?? NaN;
}

test("a trial that is started here says how much worse it could still be, and so does the release", async ({
  page,
  reins,
  shop,
  proposal,
  showAs,
}) => {
  await showAs(proposal.author);
  await press(page, "Start a trial…");
  await box(page, "Percent on trial").fill("101");
  await box(page, "failure rate: may be worse by %").fill("50");
  await press(page, "Guard a score");
  await box(page, "The score's name").fill("helpful");
  await press(dialog(page), "Start the trial");
  await expectText(dialog(page), "Enter a number from 0.01 to 100.");
  await expectAccessible(page);
  await box(page, "Percent on trial").fill("50 %");
  await press(dialog(page), "Start the trial");
  await expectText(
    verdict(page),
    "Too few people or tasks have had runs to know anything, so the proposal could be much worse",
  );
  await expectText(page.locator(".findings"), "can't stop the trial for now: failure rate, score “helpful”");
  expect((await proposal.read("trial { percent guards { metric tolerance } }")).trial).toEqual({
    percent: 50,
    guards: [
      { metric: "failureRate", tolerance: 0.5 },
      { metric: "score:helpful", tolerance: 0 },
    ],
  });

  // The trial arm fails less often as measured, which is what would mislead.
  await recordRuns(reins, { project: shop.key }, [{}]);
  await proposal.recordUnits(50, (arm, index) => ({
    ...failing(index < (arm === "TRIAL" ? 4 : 5)),
    scores: [{ name: "helpful", value: (arm === "TRIAL" ? 0.8 : 0.5) + (index % 10) / 100 }],
  }));
  const [failures] = (await proposal.read("trial { metrics { high } }")).trial.metrics;
  const sentence = `The proposal is better in score “helpful”, but it may still do harm: its failure rate could be as bad as ${percent(0.1 + failures.high)}, against 10% without it.`;
  await expectText(verdict(page), sentence);
  await expectText(page.locator(".findings"), "Runs that count on neither side: 1.");
  await expectText(row(page, "failure rate"), "Could be worse");
  await expectText(row(page, "failure rate"), "only once it is certainly worse than 15%");
  expect(await row(page, "failure rate").getByRole("img").getAttribute("aria-label")).toContain(
    "10% without the proposal, and 8% with it",
  );
  // Better is to the left, whether that is a lower value or a higher one.
  for (const name of ["failure rate", "score “helpful”"]) {
    const shape = (selector: string) => leftOf(row(page, name).locator(selector));
    expect(await shape("circle.trial-mean"), name).toBeLessThan(await shape("circle.control-mean"));
    expect(await shape("circle.control-mean"), name).toBeLessThan(await shape("line.limit"));
  }
  await expectAccessible(page);

  await press(page, "Release…");
  await expectText(verdict(dialog(page)), sentence);
});

test("a trial that is worse says so first, and says nothing of changes that were edited after it", async ({
  page,
  proposal,
  showAs,
}) => {
  await proposal.write("setTrial", { percent: 50, guards: [] });
  await proposal.recordUnits(40, (arm, index) => failing(index < (arm === "TRIAL" ? 30 : 2)));
  await showAs(proposal.author);
  await expectText(verdict(page), "The proposal is worse: its failure rate is 75%, against 5% without it");
  await expectText(page.locator(".findings"), "It has no guard, so it won't stop by itself");

  await press(page, "Change the trial…");
  await box(page, "Percent on trial").fill("20");
  await expectText(dialog(page), "the results start afresh");
  await proposal.write("stopTrial", { note: "Too many failures" }, proposal.reviewer);
  await expectText(dialog(page), "The trial has ended meanwhile");
  expect(await dialog(page).getByRole("button", { name: "Change the trial" }).isDisabled()).toBe(true);
  await page.keyboard.press("Escape");
  await expectText(page.locator(".findings"), "Too many failures");

  await proposal.edit({ model: "opus" });
  await expectText(verdict(page), "The changes were edited after this trial");
});

test("the trial's form keeps the guards of before 100%, and overwrites nobody's change", async ({
  page,
  proposal,
  showAs,
}) => {
  const guards = [{ metric: "cost", tolerance: 0.2 }];
  await proposal.write("setTrial", { percent: 10, guards });
  await proposal.write("setTrial", { percent: 100 });
  await showAs(proposal.author);
  await press(page, "Change the trial…");
  await box(page, "Percent on trial").fill("20");
  await press(dialog(page), "Change the trial");
  const read = async () => (await proposal.read("trial { percent guards { metric tolerance } }")).trial;
  await expect.poll(read).toEqual({ percent: 20, guards });
  await page.getByText("On trial at 20%").waitFor();

  await press(page, "Change the trial…");
  await box(page, "Percent on trial").waitFor();
  await proposal.write("setTrial", { percent: 5 }, proposal.reviewer);
  await expectText(dialog(page), "Someone has changed the trial meanwhile");
  expect(await dialog(page).getByRole("button", { name: "Change the trial" }).isDisabled()).toBe(true);
});

test("a score that may have fallen is named before a failure rate that has never varied", async ({
  page,
  proposal,
  showAs,
}) => {
  await proposal.write("setTrial", { percent: 50 });
  await proposal.recordUnits(40, (arm, index) => ({
    scores: [{ name: "helpful", value: Number(index >= (arm === "TRIAL" ? 10 : 4)) }],
  }));
  await showAs(proposal.author);
  await expectText(verdict(page), "its score “helpful” could be as bad as");
});

test("results that can't be read leave the release its warnings", async ({ page, proposal, showAs }) => {
  await proposal.write("setTrial", { percent: 50 });
  await proposal.write("stopTrial", { note: "Too many failures" });
  await page.route("**/graphql", (route) =>
    route.request().postData()?.includes("query TrialResults") ? route.abort() : route.fallback(),
  );
  await showAs(proposal.author);
  await press(page, "Release…");
  await expectText(
    verdict(dialog(page)),
    "The results couldn't be read, so the proposal could be much worse.",
  );
  await expectText(dialog(page), "Too many failures");
});
