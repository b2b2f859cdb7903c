import { expect } from "vitest";
import { test } from "../../../test/fixtures.ts";
import { expectText, menu } from "../../../test/page-helpers.ts";

test("pages and searches through more agents than one request returns", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  for (let number = 100; number < 618; number++) {
    await reins.writeAgent(
      `helper-${number}.md`,
      `---\nname: Helper ${number}\ndescription: Helps.\n---\nYou help.`,
    );
  }
  await reins.restart();
  const operations: string[] = [];
  page.on("request", (request) => request.method() === "POST" && operations.push(request.url()));
  await embed(`<reins-agent-profiles project="${shop.key}"></reins-agent-profiles>`);
  await page.getByText("1–25 of 520").waitFor();
  expect(operations.length).toBeLessThan(10);

  await page.getByRole("button", { name: "Next" }).click();
  await page.getByRole("listitem", { name: "Helper 123" }).waitFor();
  await page.getByText("26–50 of 520").waitFor();

  await page.getByRole("searchbox", { name: "Search agents" }).fill("Helper 617");
  await expect.poll(() => page.getByRole("listitem").count()).toBe(1);
  await expectText(page.getByRole("listitem"), "Helper 617");
  await page.getByRole("searchbox").fill("zebra");
  await page.getByText("Nothing matches “zebra”.").waitFor();

  await embed(`<reins-defaults project="${shop.key}"></reins-defaults>`);
  await menu(page, "Agent").selectOption({ label: "Helper 617" });
  await expect.poll(() => shop.projectOverride()).toMatchObject({ agent: { blueprintKey: "helper-617" } });
});
