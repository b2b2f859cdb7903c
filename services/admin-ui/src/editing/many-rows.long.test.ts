import type { Reins } from "@reins/testkit";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { box, press } from "../../test/editors.ts";
import { test } from "../../test/fixtures.ts";
import { expectText, instructions, menu } from "../../test/page-helpers.ts";
import { recordRequests } from "../../test/requests.ts";

const numbers = (count: number) => Array.from({ length: count }, (_, index) => 1000 + index);

async function writeMany(reins: Reins, mutations: string[]): Promise<void> {
  for (let start = 0; start < mutations.length; start += 20) {
    const batch = mutations.slice(start, start + 20).map((call, index) => `m${index}: ${call} { revision }`);
    await reins.query(`mutation { ${batch.join(" ")} }`);
  }
}

async function search(page: Page, text: string): Promise<void> {
  await page.getByRole("searchbox").fill(text);
  await expect.poll(() => page.getByRole("listitem").count()).toBe(1);
  await expectText(page.getByRole("listitem"), text);
}

test(
  "with 500 agents and 1,000 lists, each panel sends as many requests as with a few",
  { timeout: 240_000 },
  async ({ page, embed, shop, reins }) => {
    const requests = recordRequests(page);
    const panels = {
      "agent-profiles": "",
      lists: "",
      profiles: "",
      defaults: "",
      "list-settings": `list="inbox" open`,
      "task-settings": `task="one" open`,
    };
    const open = (name: keyof typeof panels) =>
      embed(`<reins-${name} project="${shop.key}" ${panels[name]}></reins-${name}>`);
    const countRequests = async () => {
      const counts: Record<string, number> = {};
      for (const name of Object.keys(panels) as (keyof typeof panels)[]) {
        await page.goto("about:blank");
        requests.length = 0;
        await open(name);
        const lastToLoad = name.endsWith("profiles")
          ? ".avatar g > *"
          : name === "defaults"
            ? "[role=switch]"
            : "li, select";
        await page.locator(lastToLoad).first().waitFor({ state: "attached" });
        // The socket asks for the revision in its own time.
        counts[name] = requests.filter((body) => !body.includes("query Revision")).length;
      }
      return counts;
    };
    await shop.write("saveProfile", { blueprint: "coder" });
    const withFew = await countRequests();

    for (const number of numbers(498)) {
      await reins.writeAgent(
        `helper-${number}.md`,
        `---\nname: Helper ${number}\ndescription: Helps.\n---\nYou help.`,
      );
    }
    await reins.restart();
    const project = `project: "${shop.key}"`;
    await writeMany(reins, [
      ...numbers(999).map(
        (key) => `saveList(input: { ${project}, key: "list-${key}", name: "List ${key}" })`,
      ),
      ...numbers(60).map((key) => `saveProfile(input: { ${project}, blueprint: "helper-${key}" })`),
    ]);
    expect(await countRequests()).toEqual(withFew);

    await open("agent-profiles");
    await page.getByText("1–25 of 500").waitFor();
    await press(page, "Next");
    await page.getByText("26–50 of 500").waitFor();
    await search(page, "Helper 1497");
    await page.getByRole("searchbox").fill("zebra");
    await page.getByText("Nothing matches “zebra”.").waitFor();

    await open("lists");
    await page.getByText("1–25 of 1,000").waitFor();
    await search(page, "List 1998");
    await press(page, "Settings for List 1998");
    await menu(page, "Agent").selectOption({ label: "Helper 1497 – Helps." });
    await box(page, "Name").fill("Last");
    await instructions(page).fill("Found.");
    await press(page, "Save");
    await expect
      .poll(() => shop.read(`list(key: "list-1998") { name override { agent { blueprintKey } } }`))
      .toEqual({ list: { name: "Last", override: { agent: { blueprintKey: "helper-1497" } } } });
  },
);
