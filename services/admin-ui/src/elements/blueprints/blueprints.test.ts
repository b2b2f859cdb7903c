import { expect } from "vitest";
import { BOTH_SCHEMES, expectAccessible } from "../../../test/expect-accessible.ts";
import { CODER_PROMPT, test } from "../../../test/fixtures.ts";
import { expectText, menu } from "../../../test/page-helpers.ts";
import { recordRequests } from "../../../test/requests.ts";
import { write } from "../../../test/shop.ts";

const CATALOG = "<reins-blueprints></reins-blueprints>";

test("opens a file's agent by keyboard, and loads its prompt only then", async ({ page, embed }) => {
  const requests = recordRequests(page);
  await embed(CATALOG);
  const row = page.getByRole("listitem", { name: "Coder" });
  await expect.poll(() => row.innerText()).toMatch(/Writes the code\.\s+File\s+Online/);
  expect(requests.join()).not.toMatch(/\bprompt/);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expectText(row.getByRole("group", { name: "Prompt" }), CODER_PROMPT);
  await expectText(row, "coder.md");
});

test("shows a code agent's settings, events, workflow and versions, and when it goes offline", async ({
  page,
  embed,
  reins,
}) => {
  const review = "review_the_draft_against_the_house_style_審査と承認をする";
  const rejected = "DraftWasRejectedByTheReviewerWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW";
  const agent = {
    key: "editor",
    name: "<b>Editor</b>",
    settingsSchema: {
      type: "object",
      properties: { rounds: { type: "integer", title: "Rounds", default: 3 } },
    },
    startEvents: [{ name: "Brief", description: "What to write." }],
    stopEvents: [{ name: "Published" }],
    steps: [
      { name: "<i>write</i>", accepts: ["Brief", rejected], emits: ["Draft"] },
      { name: review, accepts: ["Draft"], emits: [rejected, "Published"] },
    ],
  };
  await write(reins, "registerBlueprint", { ...agent, prompt: "You <u>draft</u>." });
  await embed(CATALOG, BOTH_SCHEMES);
  const row = page.getByRole("listitem", { name: agent.name });
  await row.getByRole("button").click();
  await expect
    .poll(() => row.getByRole("list", { name: "Settings" }).innerText())
    .toMatch(/Rounds\s+Default: 3/);
  await expectText(row.getByRole("list", { name: "Events" }), "What to write.");
  await expectText(
    row.getByRole("list", { name: "Workflow" }),
    `Accepts Draft. Emits ${rejected}, Published.`,
  );
  const drawing = row.getByRole("img", { name: /drawing/ });
  expect((await drawing.locator("text").allTextContents()).filter(Boolean).sort()).toEqual([
    "<i>write</i>",
    "Brief",
    "Draft",
    rejected,
    "Published",
    review,
  ]);
  const overflowing = await drawing
    .locator("g")
    .evaluateAll((groups: SVGGElement[]) =>
      groups
        .filter((group) => group.getBBox().width > (group.querySelector("rect")?.getBBox().width ?? 0) + 1)
        .map((group) => group.textContent),
    );
  expect(overflowing).toEqual([]);

  await write(reins, "registerBlueprint", { ...agent, prompt: "You edit.", makeCurrent: true });
  await expectText(row.getByRole("group", { name: "Prompt" }), "You edit.");
  await menu(row, "Version").selectOption({ index: 1 });
  await expectText(row.getByRole("group", { name: "Prompt" }), "You <u>draft</u>.");

  const { version, versions } = (
    await reins.query(`{ blueprint(key: "editor") { version versions { version } } }`)
  ).blueprint;
  const earlier = versions.find((other: { version: string }) => other.version !== version);
  for (const each of [earlier.version, version])
    await write(reins, "heartbeat", { blueprint: "editor", version: each, ttlSeconds: 1 });
  await row.getByText("Offline").waitFor();
  await row.getByText("Last seen").waitFor();
  await expectAccessible(page);
});

test("names the files that didn't load, and searches and pages with few requests", async ({
  page,
  embed,
  reins,
}) => {
  await reins.writeAgent("broken.md", "---\nname: Broken\nid: ' '\n---\nNo key.");
  for (let number = 10; number < 50; number++)
    await reins.writeAgent(
      `helper-${number}.md`,
      `---\nname: Helper ${number}\ndescription: Helps.\n---\nYou help.`,
    );
  await reins.restart();
  const { catalogProblems } = await reins.query("{ catalogProblems { severity message } }");
  const requests = recordRequests(page);
  await embed(CATALOG, BOTH_SCHEMES);
  const problems = page.getByRole("list", { name: "Files that didn't load" });
  await expectText(problems, "broken.md");
  await expectText(
    problems,
    catalogProblems.find(({ severity }: { severity: string }) => severity === "ERROR").message,
  );
  expect(requests.length).toBeLessThan(10);

  await page.getByRole("button", { name: "Next" }).click();
  await page.getByRole("listitem", { name: "Helper 49" }).waitFor();
  await page.getByRole("searchbox", { name: "Search agents" }).fill("flaws");
  await expect
    .poll(() => page.getByRole("list", { name: "Agents" }).getByRole("button").allInnerTexts())
    .toEqual(["Critic"]);
  await expectAccessible(page);
});
