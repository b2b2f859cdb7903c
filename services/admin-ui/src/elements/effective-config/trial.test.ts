import { armOf } from "@reins/prompt/arm";
import { expect } from "vitest";
import { press } from "../../../test/editors.ts";
import { expectAccessible } from "../../../test/expect-accessible.ts";
import { test } from "../../../test/fixtures.ts";
import { expectText, recordEvents, setAttribute } from "../../../test/page-helpers.ts";
import { makeProposal } from "../../../test/proposing.ts";
import { recordRuns } from "../../../test/recorded-runs.ts";
import { write } from "../../../test/shop.ts";

test("a config under a trial names it, shows either arm, and marks what is the proposal's", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  const project = shop.key;
  await shop.write("setProjectOverride", { agent: { blueprint: "coder" }, model: "sonnet" });
  const proposal = await makeProposal(reins, { project, title: "Cheaper" }, [
    "setProjectOverride",
    { project, model: "haiku", instructions: "Be brief." },
  ]);
  await embed(`<reins-effective-config project="${project}"></reins-effective-config>`);
  const model = page.getByRole("status", { name: "Model" });
  await expectText(model, "sonnet");

  await write(reins, "setTrial", { proposal, percent: 50 });
  await page.getByText("On trial for 50%").waitFor();
  await page.getByText("A request with neither gets the control.").waitFor();
  await expectText(model, "sonnet");
  await page.getByRole("radio", { name: "Show the trial arm" }).check();
  await expectText(model, "haiku");
  await expectText(page.getByRole("cell").filter({ hasText: "haiku" }), `Proposal #${proposal}`);
  await expectText(page.locator("[part=prompt-part]", { hasText: "Be brief." }), `Proposal #${proposal}`);
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Show the control" }).check();
  const subjects = Array.from({ length: 40 }, (_, index) => `person-${index}`);
  const inTrial = subjects.find((subject) => armOf({ proposal, percent: 50 }, subject) === "TRIAL");
  await setAttribute(page.locator("reins-effective-config"), "subject", inTrial ?? "");
  await page.getByText("This request gets the trial arm").waitFor();
  await expectText(model, "haiku");

  await write(reins, "stopTrial", { proposal });
  await expectText(model, "sonnet");
  expect(await page.getByText("Proposal #").count()).toBe(0);
});

test("a config and a run explain a version that is only proposed", async ({ page, embed, shop, reins }) => {
  const errors = await recordEvents(page, "reins-error");
  const file = (prompt: string) => ({ key: "writer", path: "writer.md", name: "Writer", prompt });
  await write(reins, "registerBlueprint", file("You write."));
  const proposal = await makeProposal(reins, { title: "Shorter" }, ["registerBlueprint", file("Write.")]);
  await write(reins, "setTrial", { proposal, percent: 100, projects: [shop.key] });
  await recordRuns(reins, { project: shop.key, blueprint: "writer" }, [{ title: "Draft", subject: "ada" }]);
  await embed(`<reins-effective-config project="${shop.key}" blueprint="writer"></reins-effective-config>
    <reins-runs project="${shop.key}"></reins-runs>`);
  await page.getByText(`trial arm of #${proposal}`).waitFor();
  await press(page, "Writer: Draft");
  for (const element of ["reins-effective-config", "reins-runs"].map((tag) => page.locator(tag))) {
    await element.getByText("Only proposed").waitFor();
    await expectText(element.locator("[part=prompt-part]"), `Proposal #${proposal}`);
  }
  expect(errors).toEqual([]);
});
