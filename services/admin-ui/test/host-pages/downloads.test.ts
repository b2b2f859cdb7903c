import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { isLong } from "@reins/testkit";
import { expect } from "vitest";
import { isFirefox, isThorough } from "../browser.ts";
import { usable } from "../every-element.ts";
import { scriptTag } from "../fixtures.ts";
import { startHostServer } from "../host-server.ts";
import { test } from "../network.ts";
import { menu } from "../page-helpers.ts";

// Firefox ESR remembers a failed import, also for the scripts that import the same one. Chromium no longer does.

const built = path.join(import.meta.dirname, "../../dist/elements");
/** The scripts that the elements' bodies import statically, beyond those that every page has by then. */
const sharedScripts = readdirSync(built)
  .filter((file) => /^body-.*\.js$/.test(file))
  .flatMap((file) => readFileSync(path.join(built, file), "utf8").match(/(?<=from"\.\/)[^"]+/g) ?? [])
  .filter((file) => !readFileSync(path.join(built, "index.js"), "utf8").includes(file));

const defaultsOf = (project: string): string => `<reins-defaults project="${project}"></reins-defaults>`;

if (isFirefox || isLong)
  test("the entry, a body, a translation and an extra each come by themselves once the network is back", async ({
    page,
    network,
    shop,
  }) => {
    const notice = page.getByRole("alert").filter({ has: page.getByRole("button", { name: "Try again" }) });
    const loseOnly = (pattern: RegExp) => (network.loses = (name) => pattern.test(name));
    await shop.write("setProjectOverride", { model: "opus" });

    loseOnly(/^(?!reins\.js)/);
    await page.goto(network.pageWith(defaultsOf(shop.key)));
    await expect.poll(() => network.lost.size).toBeGreaterThan(0);

    loseOnly(/^body-/);
    await notice.waitFor();

    loseOnly(/^lock-controls-/);
    await menu(page, "Model").waitFor();
    await notice.waitFor();

    loseOnly(/^fr-/);
    await page.getByRole("button", { name: /^Lock/ }).first().waitFor();
    await notice.waitFor({ state: "detached" });
    await page.evaluate(`document.documentElement.lang = "fr"`);
    await notice.waitFor();
    await menu(page, "Model").waitFor();

    network.loses = () => false;
    await menu(page, "Modèle").waitFor();
    await page.getByRole("alert").waitFor({ state: "detached" });
  });

test("“Try again” brings every element that lacked a shared script, and no script comes twice", async ({
  page,
  network,
  scene,
}) => {
  const tags = ["reins-defaults", "reins-profile-editor"];
  // No timer that long ever fires, so only the button can help.
  await page.addInitScript(`{ const { setTimeout } = window;
    window.setTimeout = (run, ms) => (ms >= 1000 ? 0 : setTimeout(run, ms)); }`);
  network.loses = (name) => sharedScripts.includes(name);
  await page.goto(network.pageWith(tags.map(scene.markupFor).join("")));
  for (const tag of tags) await page.locator(tag).getByRole("alert").waitFor();

  network.loses = () => false;
  await page.getByRole("button", { name: "Try again" }).first().click();
  for (const tag of tags) await menu(page.locator(tag), "Model").waitFor();
  for (const tag of tags) await usable(page, tag);
  const names = network.scripts.map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
});

if (isThorough)
  test("a lazy page of the console comes once the network is back, and only once", async ({
    page,
    network,
    reins,
  }) => {
    await page.goto(`${network.url}/#token=${reins.token}`);
    network.loses = (name) => name.startsWith("explorer-page-");
    await page.getByRole("link", { name: "API explorer" }).click();
    await page.getByRole("button", { name: "Try again" }).waitFor();

    network.loses = () => false;
    await page.locator(".cm-editor").first().waitFor();
    expect(network.scripts.filter(({ name }) => network.lost.has(name))).toHaveLength(1);
  });

if (isThorough)
  test("on a second visit, only the entry is asked for again", async ({ page, network, shop }) => {
    for (let visit = 0; visit < 2; visit++) {
      network.scripts.length = 0;
      await page.goto(network.pageWith(defaultsOf(shop.key)));
      await usable(page, "reins-defaults");
      await network.idle();
    }
    expect(network.scripts.map(({ name }) => name)).toEqual(["reins.js"]);
  });

if (isThorough)
  test("a page that may run the scripts, but not fetch them, gets its elements", async ({
    browser,
    reins,
  }) => {
    const host = await startHostServer(reins.url, { mayConnect: false });
    // Not the usual page, as this one does violate its policy.
    const page = await browser.newPage();
    try {
      await page.addInitScript(`addEventListener("reins-error", () => (window.hasFailed = true))`);
      await page.goto(
        host.pageWith(`${scriptTag(reins)}
        <reins-schema-form schema='{ "properties": { "topic": { "type": "string" } } }'></reins-schema-form>`),
      );
      await page.getByRole("textbox", { name: "Topic" }).waitFor();
      expect(await page.evaluate("window.hasFailed")).toBeUndefined();
    } finally {
      await page.close();
      host.close();
    }
  });
