import type { Page } from "playwright-core";
import { expect } from "vitest";
import { test as base } from "../../../test/fixtures.ts";
import {
  expectChosen,
  expectText,
  instructions,
  menu,
  recordEvents,
  setAttribute,
} from "../../../test/page-helpers.ts";
import { mintToken, type Minted } from "../../../test/tokens.ts";

/** A host's backend, which `getToken` asks. */
interface Backend {
  minted: Minted[];
  mint(input?: Record<string, unknown>): Promise<string>;
  answer(): Promise<string | null>;
}

const ENDED = "Your access to these settings has ended.";

const test = base.extend<{
  backend: Backend;
  open(options: { token?: string; renews?: boolean }): Promise<void>;
}>({
  async backend({ reins, shop, page }, use) {
    const backend: Backend = {
      minted: [],
      async mint(input) {
        const token = await mintToken(reins, { projects: [shop.key], expiresInSeconds: 600, ...input });
        backend.minted.push(token);
        return token.secret;
      },
      answer: () => backend.mint(),
    };
    await page.exposeFunction("askBackend", () => backend.answer());
    await use(backend);
  },
  async open({ page, host, reins, shop }, use) {
    await use(async ({ token = "", renews = true }) => {
      await page.goto(
        host.pageWith(`<reins-provider token="${token}">
        <reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>
        <reins-runs project="${shop.key}"></reins-runs></reins-provider>`),
      );
      if (renews)
        await page.evaluate(`void (document.querySelector("reins-provider").getToken = askBackend)`);
      await page.evaluate(`import("${reins.url}/elements/reins.js")`);
      await menu(page, "Model").waitFor();
    });
  },
});

/** Holds the page's writes back until they are released. */
async function holdWrites(page: Page): Promise<{ held: string[]; release(): void }> {
  const held: string[] = [];
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/graphql", async (route) => {
    if (route.request().postData()?.includes("mutation")) {
      held.push(route.request().url());
      await released;
    }
    await route.continue();
  });
  return { held, release };
}

test("getToken gives the first token, and the next before it expires", async ({
  clock,
  page,
  open,
  backend,
  shop,
}) => {
  const errors = await recordEvents(page, "reins-error");
  const socket = page.waitForEvent("websocket");
  // To the page, the first token has three seconds left. To the server it stays valid, so nothing is refused.
  await clock.setFixedTime(Date.now() + 597_000);
  const first = [await backend.mint()];
  backend.answer = async () => first.pop() ?? backend.mint({ expiresInSeconds: 3600 });
  await open({});
  const firstSocket = await socket;

  await expect.poll(() => firstSocket.isClosed()).toBe(true);
  await backend.minted[0]?.revoke();
  await shop.write("setTaskOverride", { task: "one", model: "opus" });
  await expectChosen(menu(page, "Model"), "opus");
  expect(backend.minted).toHaveLength(2);
  expect(errors).toEqual([]);
});

test("what happens between two tokens isn't missed, and the text being typed stays", async ({
  page,
  open,
  backend,
  shop,
}) => {
  const errors = await recordEvents(page, "reins-error");
  await open({ token: await backend.mint() });
  backend.answer = async () => {
    await shop.write("setTaskOverride", { task: "one", model: "opus" });
    await shop.write("startRun", { task: "two", blueprint: "coder", title: "Meanwhile" });
    return backend.mint();
  };
  await instructions(page).pressSequentially("Before, ");
  await backend.minted[0]?.revoke();

  await expectChosen(menu(page, "Model"), "opus");
  await page.getByText("Meanwhile").waitFor();
  await page.keyboard.type("after.");
  await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "Before, after." });
  await shop.write("startRun", { blueprint: "coder", title: "Later" });
  await page.getByText("Later").waitFor();
  expect(backend.minted).toHaveLength(2);
  expect(errors).toEqual([]);
});

test("a save that is refused for its token is sent again with a new one", async ({
  page,
  open,
  backend,
  shop,
}) => {
  // With a socket that never connects, only the 401 can tell.
  await page.routeWebSocket(/graphql/, () => undefined);
  await open({ token: await backend.mint() });
  await backend.minted[0]?.revoke();
  await instructions(page).fill("Kept.");
  await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "Kept." });
  expect(await page.getByText("Not saved").count()).toBe(0);
});

test("a token that has run out is replaced", async ({ open, backend, page, shop }) => {
  await open({ token: await backend.mint({ expiresInSeconds: 2 }) });
  await expect.poll(() => backend.minted).toHaveLength(2);
  await shop.write("setTaskOverride", { task: "one", model: "opus" });
  await expectChosen(menu(page, "Model"), "opus");
});

test("a new token from the host takes over a save that is on its way, and keeps the focus", async ({
  page,
  open,
  backend,
  shop,
}) => {
  await open({ token: await backend.mint(), renews: false });
  const { held, release } = await holdWrites(page);
  await instructions(page).fill("One");
  await expect.poll(() => held).toHaveLength(1);

  await setAttribute(page.locator("reins-provider"), "token", await backend.mint());
  await backend.minted[0]?.revoke();
  release();
  await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "One" });
  await page.keyboard.type(", two");
  await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "One, two" });
});

test.for(["the host sets a token", "getToken answers again"])(
  "when access ends, a message says so and the text stays, until %s",
  async (cure, { page, open, backend, shop }) => {
    const renews = cure.startsWith("getToken");
    await open({ token: await backend.mint(), renews });
    backend.answer = async () => null;
    const { release } = await holdWrites(page);
    await instructions(page).fill("Hours of work.");
    await backend.minted[0]?.revoke();
    release();

    const alerts = page.locator("reins-task-settings").getByRole("alert");
    await expectText(alerts.first(), ENDED);
    await expectText(alerts.last(), "Your changes stay here until you have access again.");
    await expectText(page.locator("reins-runs").getByRole("alert"), ENDED);
    expect(await instructions(page).inputValue()).toBe("Hours of work.");

    backend.answer = () => backend.mint();
    if (renews) await page.locator("reins-runs").getByRole("button", { name: "Try again" }).click();
    else await setAttribute(page.locator("reins-provider"), "token", await backend.mint());
    await expect.poll(() => shop.taskOverride()).toMatchObject({ instructions: "Hours of work." });
    await expect.poll(() => page.getByRole("alert").count()).toBe(0);
  },
);

test("after an error, getToken is asked again without anyone's help", async ({ page, open, backend }) => {
  await open({ token: await backend.mint() });
  backend.answer = () => Promise.reject(new Error("The backend is restarting."));
  await backend.minted[0]?.revoke();
  await expectText(page.getByRole("alert").first(), ENDED);
  backend.answer = () => backend.mint();
  await menu(page, "Model").waitFor();
});

test("a renewed token's role counts", async ({ page, open, backend }) => {
  await open({ token: await backend.mint() });
  expect(await menu(page, "Model").isEnabled()).toBe(true);
  backend.answer = () => backend.mint({ role: "VIEWER" });
  await backend.minted[0]?.revoke();
  await expect.poll(() => menu(page, "Model").isEnabled()).toBe(false);
});
