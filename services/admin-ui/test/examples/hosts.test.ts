import { sized } from "@reins/testkit";
import type { Reins } from "@reins/testkit";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { isThorough } from "../browser.ts";
import { test } from "../fixtures.ts";
import { menu } from "../page-helpers.ts";
import { write } from "../shop.ts";
import { startExample, startViteExample } from "./start-example.ts";

async function signInAndSave(page: Page, reins: Reins, model: string): Promise<void> {
  await write(reins, "saveProject", { key: "shop", name: "Shop" });
  // In Firefox, `fill` sets the value as a script does, which is no change to React or to the box itself.
  await page.getByLabel("Token").fill(reins.token.slice(0, -1));
  await page.keyboard.type(reins.token.slice(-1));
  await page.keyboard.press("Enter");
  await menu(page, "Model for Coder").selectOption(model);
  const status = await page.getByText("Saved at revision").innerText();

  const stored = await reins.query(
    `{ revision effectiveConfig(project: "shop", blueprint: "coder") { model } }`,
  );
  expect(stored.effectiveConfig.model).toBe(model);
  expect(status).toBe(`Saved at revision ${stored.revision}.`);
}

test("the plain page edits an agent under its strict policy", async ({ page, reins }) => {
  const response = await page.goto(await startExample("html", ["serve.js"], reins));
  expect(response?.headers()["content-security-policy"]).toContain("default-src 'none'");
  await signInAndSave(page, reins, "haiku");
});

const FRAMEWORKS = [
  ["react", "opus"],
  ["vue", "sonnet"],
] as const;

if (isThorough)
  test.for(sized(FRAMEWORKS.slice(0, 1), [...FRAMEWORKS]))(
    "the %s page edits an agent, and its state follows the picker",
    { timeout: 120_000 },
    async ([example, model], { page, reins }) => {
      await page.goto(await startViteExample(example, reins));
      await signInAndSave(page, reins, model);

      await menu(page, "Show one agent").click();
      await page.getByRole("option", { name: "Critic" }).click();
      await menu(page, "Model for Coder").waitFor({ state: "detached" });
      await menu(page, "Model for Critic").waitFor();
      expect(await page.locator("reins-agent-profiles").evaluate((it) => Reflect.get(it, "agents"))).toEqual([
        "critic",
      ]);
    },
  );
