import type { Page } from "playwright-core";
import { expect } from "vitest";
import { row, test } from "../../../test/console.ts";
import { press } from "../../../test/editors.ts";
import { BOTH_SCHEMES, expectAccessible } from "../../../test/expect-accessible.ts";
import { expectText } from "../../../test/page-helpers.ts";
import { recordRuns, runNames } from "../../../test/recorded-runs.ts";
import { recordRequests } from "../../../test/requests.ts";
import { write } from "../../../test/shop.ts";

const removeFilter = (page: Page, filter: string) => press(page, `Remove the filter “${filter}”`);

test("a run shows what it took, cost and scored, and why a cost is unknown", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await write(reins, "setModelPrice", { model: "opus", price: { input: 2, cachedInput: 1, output: 10 } });
  const usage = { model: "opus", inputTokens: 1200, cachedInputTokens: 200, outputTokens: 50 };
  const error = { name: "RateLimitError", message: "<b>Slow</b> down" };
  await recordRuns(reins, { project: shop.key }, [
    {
      title: "Priced",
      idempotencyKey: "a",
      outcome: "FAILED",
      usage: [usage],
      error,
      subject: "ann",
      traceId: "4bf9",
    },
    { title: "Unpriced", usage: [usage, { ...usage, model: "local" }] },
    { title: "Silent" },
  ]);
  await embed(`<reins-runs project="${shop.key}"></reins-runs>`, BOTH_SCHEMES);
  for (const text of ["RateLimitError", "1.5 sec · $0.0027"]) await expectText(row(page, "Priced"), text);
  await expectText(row(page, "Unpriced"), "cost unknown");

  for (const name of ["Priced", "Unpriced", "Silent"]) await press(page, name);
  for (const text of [
    "RateLimitError: <b>Slow</b> down",
    "Input tokens\n1,200",
    "cached\n200",
    "Trace id\n4bf9",
  ])
    await expectText(row(page, "Priced"), text);
  await expectText(row(page, "Unpriced"), "Unknown: there was no price for local at the time.");
  await expectText(row(page, "Silent"), "Unknown: no usage was reported.");
  expect(await row(page, "Silent").innerText()).not.toContain("$");

  await shop.write("scoreRun", { idempotencyKey: "a", scores: [{ name: "helpful", value: 2 / 3 }] });
  await expectText(row(page, "Priced"), "helpful\n0.667");
  await expectAccessible(page);
  await press(page, "Show the runs of ann");
  await expect.poll(() => runNames(page)).toEqual(["Priced"]);
});

test("a run that stored no variables shows its placeholders, and no warning", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  const greeter = { key: "greeter", name: "Greeter", prompt: "Greet {{name}}.", variables: ["name"] };
  await write(reins, "registerBlueprint", greeter);
  await shop.write("startRun", { blueprint: "greeter", variables: { name: "Ann" }, storeVariables: false });
  await embed(`<reins-runs project="${shop.key}"></reins-runs>`);
  await press(page, "Greeter");
  for (const text of ["None stored", "Greet {{name}}.", "A new run would start the same way."])
    await expectText(row(page, "Greeter"), text);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("the address narrows the runs of all projects, and each filter can be removed", async ({
  page,
  visit,
  shop,
  reins,
}) => {
  const hit = { subject: "a&b", outcome: "FAILED", startedAt: "2020-05-01T10:30:00Z" };
  const critic = { project: shop.key, blueprint: "critic" };
  await recordRuns(reins, { blueprint: "critic" }, [{ ...hit, title: "project" }]);
  await recordRuns(reins, { ...critic, blueprint: "coder" }, [{ ...hit, title: "coder" }]);
  await recordRuns(reins, critic, [
    { ...hit, title: "hit" },
    { ...hit, title: "subject", subject: "bob" },
    { ...hit, title: "failed", outcome: "SUCCEEDED" },
    { ...hit, title: "since", startedAt: "2020-05-01T09:59:00Z" },
    { ...hit, title: "until", startedAt: "2020-05-01T11:00:00Z" },
  ]);
  const hour = { since: "2020-05-01T10:00:00Z", until: "2020-05-01T11:00:00Z" };
  const filters = {
    ...critic,
    ...hour,
    blueprintVersion: "v1",
    model: "opus",
    subject: "a&b",
    failed: "true",
  };
  await visit(`runs?${new URLSearchParams(filters).toString()}`);
  const shown = ["Critic: hit"];
  const expectShown = () => expect.poll(async () => (await runNames(page)).sort()).toEqual(shown.toSorted());
  await expectShown();
  expect(await page.getByText(/^From /).innerText()).toMatch(/:\d\d\s[AP]M \S+$/);
  await expectAccessible(page);

  for (const [filter, added] of [
    ["Project", "Critic: project"],
    ["Subject: a&b", "Critic: subject"],
    ["Failed or expired", "Critic: failed"],
    ["From May 1", "Critic: since"],
    ["Agent: critic"],
    ["Model: opus", "Coder: coder"],
  ]) {
    await page.getByRole("button", { name: `Remove the filter “${filter}` }).click();
    if (added) shown.push(added);
    await expectShown();
  }
  expect(new URL(page.url()).hash).toBe("#/runs?until=2020-05-01T11%3A00%3A00Z");

  await page.goto(`${reins.url}/#/runs?since=week+1`);
  await expectText(page.getByRole("alert"), "The filter “since” takes a value such as");
  await removeFilter(page, "since=week 1");
  await row(page, "Critic: until").waitFor();
});

test("the person can remove an attribute's filter, but not whose runs they are", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await recordRuns(reins, { project: shop.key }, [
    { title: "Hers", subject: "ann" },
    { title: "His", subject: "bob" },
  ]);
  await embed(`<reins-runs id="runs" project="${shop.key}" subject="ann" failed></reins-runs>`);
  await page.getByText("No run matches.").waitFor();
  await page.evaluate(`runs.onchange = () => (window.heard = { failed: !!runs.failed })`);
  await removeFilter(page, "Failed or expired");
  await expect.poll(() => runNames(page)).toEqual(["Hers"]);
  expect(await page.evaluate(`[heard, runs.hasAttribute("failed")]`)).toEqual([{ failed: false }, false]);
  expect(await page.getByRole("group", { name: "Filters" }).innerText()).toBe("Subject: ann");
  expect(await page.getByRole("button", { name: "Remove" }).count()).toBe(0);
});

test("batches of runs cause few requests, and push no open run away", async ({
  page,
  embed,
  shop,
  reins,
  clock,
}) => {
  const record = (count: number, title: string) =>
    recordRuns(
      reins,
      { project: shop.key },
      Array.from({ length: count }, () => ({ title })),
    );
  await clock.install();
  await record(1, "Open");
  await embed(`<reins-runs project="${shop.key}"></reins-runs>`);
  await press(page, "Open");
  await expectText(row(page, "Open"), "Duration");
  await clock.pauseAt(Date.now() + 10_000);

  const requests = recordRequests(page);
  for (let batch = 0; batch < 5; batch++) {
    await record(30, `Batch ${batch}`);
    await clock.runFor(390);
  }
  expect(requests.filter((body) => body.includes("RunRows")).length).toBeLessThanOrEqual(2);
  await clock.resume();
  await page.getByRole("button", { name: "Show new runs" }).waitFor();
  expect(await runNames(page)).toEqual(["Open"]);

  await press(page, "Show new runs");
  await page.getByText("1–25 of 151").waitFor();
  await page.mouse.move(0, 0);
  await expect.poll(async () => (await runNames(page))[0]).toBe("Batch 4");
});
