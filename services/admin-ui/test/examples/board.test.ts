import { isLong } from "@reins/testkit";
import { expect } from "vitest";
import { test } from "../fixtures.ts";
import { accessibilityViolations, expectText, menu } from "../page-helpers.ts";
import { write } from "../shop.ts";
import { startViteExample } from "./start-example.ts";

test(
  "the board's badges follow a list's model and a card's move, and in the long form start over after an outage",
  { timeout: 120_000 },
  async ({ page, reins }) => {
    const list = (name: string) => page.getByRole("region", { name });
    const card = (name: string) => page.getByRole("listitem", { name });
    const badges = (name: string) => list(name).locator(".badge").allInnerTexts();
    const status = page.locator("[data-state]");
    await write(reins, "setGlobalOverride", { agent: { blueprint: "coder" }, model: "sonnet" });
    await page.goto(await startViteExample("board", reins));
    async function connect(token: string, state: string) {
      await page.getByLabel("Token").fill(token);
      await page.keyboard.press("Enter");
      await expectText(status, state);
    }
    // An ADMIN makes the project, and from then on its own EDITOR will do.
    await connect(reins.token, "Live");
    await connect("wrong", "rejected the token");
    const { createToken } = await reins.query(`mutation {
      createToken(input: { name: "Board", role: EDITOR, projects: ["example-board"] }) { secret }
    }`);
    await connect(createToken.secret, "Live");
    expect(await accessibilityViolations(page)).toEqual([]);

    await list("Build").getByRole("button", { name: "Agent and model" }).click();
    await menu(page, "Model").selectOption("haiku");
    await page.getByRole("button", { name: "Save" }).click();
    await expect.poll(() => badges("Build")).toEqual(Array(3).fill("Coder · haiku"));
    await card("Send invoices").getByRole("button", { name: "Move to Review" }).click();
    await expect.poll(() => badges("Review")).toEqual(Array(2).fill("Coder · sonnet"));
    if (!isLong) return;

    // The page finds no server at its port while one on another port deletes a task.
    const { port } = new URL(reins.url);
    await reins.restart({ REINS_PORT: "0" });
    await expectText(status, "Waiting");
    await write(reins, "deleteTask", { project: "example-board", key: "returns" });
    await reins.restart({ REINS_PORT: port });
    await expect.poll(() => badges("Review")).toEqual(["…", "Coder · sonnet"]);
  },
);
