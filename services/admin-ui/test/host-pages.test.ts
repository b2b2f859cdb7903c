import { readdir, readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { scriptTag, test } from "./fixtures.ts";
import {
  accessibilityViolations,
  expectChosen,
  instructions,
  menu,
  overflowsSideways,
  recordEvents,
} from "./page-helpers.ts";

const built = new URL("../dist/elements/", import.meta.url);

test("two lines make a working editor, on another origin and under a strict policy", async ({
  page,
  host,
  reins,
  shop,
}) => {
  await page.goto(
    host.pageWith(`${scriptTag(reins)}
      <reins-agent-profiles project="${shop.key}" token="${reins.token}"></reins-agent-profiles>`),
  );
  await menu(page, "Model for Coder").selectOption("haiku");
  await expect.poll(() => shop.agent("coder")).toMatchObject({ profile: { model: "haiku" } });

  const avatar = page.getByRole("listitem", { name: "Coder" }).locator(".avatar");
  await expect.poll(() => avatar.locator("path").count()).toBeGreaterThan(0);
  expect(await avatar.evaluate((svg) => getComputedStyle(svg).color)).toBe("rgb(0, 128, 128)");
});

test("a second copy of the bundle does no harm", async ({ page, embed, reins }) => {
  const chunk = (await readdir(built)).find((name) => /^elements-.*\.js$/.test(name));
  await embed(
    `<script type="module" src="${reins.url}/elements/${chunk}?copy"></script><reins-defaults></reins-defaults>`,
  );
  await menu(page, "Model").waitFor();
  expect(await page.getByRole("heading", { name: "Global defaults" }).count()).toBe(1);
});

test("properties count when set before the upgrade, and after it", async ({ page, host, reins, shop }) => {
  await shop.write("setTaskOverride", { task: "one", model: "opus" });
  await shop.write("setTaskOverride", { task: "two", model: "haiku" });
  await page.goto(host.pageWith("<reins-task-settings></reins-task-settings>"));
  const assign = (properties: object) =>
    page
      .locator("reins-task-settings")
      .evaluate((element, values) => void Object.assign(element, values), properties);

  await assign({ token: reins.token, project: shop.key, task: "one", open: true });
  await page.evaluate(`import("${reins.url}/elements/reins.js")`);
  await expectChosen(menu(page, "Model"), "opus");
  await assign({ task: "two" });
  await expectChosen(menu(page, "Model"), "haiku");
});

test("an element that is moved stays live", async ({ page, embed, shop }) => {
  await embed(`<reins-defaults project="${shop.key}"></reins-defaults>`);
  await menu(page, "Model").waitFor();
  await page.locator("reins-defaults").evaluate((element) => element.parentNode?.prepend(element));
  await shop.write("setProjectOverride", { model: "opus" });
  await expectChosen(menu(page, "Model"), "opus");
});

test("importing on a server touches no DOM", async () => {
  await import(new URL("reins.js", built).href);
  expect(globalThis).not.toHaveProperty("litElementVersions");
});

test("the host's text styles stay out, and its brand and colour scheme come in", async ({
  page,
  embed,
  shop,
}) => {
  await embed(
    `<reins-agent-profiles project="${shop.key}" agents="coder"></reins-agent-profiles>`,
    `html { font-size: 62.5%; color-scheme: dark; --reins-accent: rgb(200, 0, 100) }
     * { font: italic 30px serif; text-transform: uppercase; letter-spacing: 4px; color: red }
     ::part(title) { text-decoration: underline }`,
  );
  const stylesOf = (element: Element) => {
    const { fontSize, fontStyle, textTransform, letterSpacing, color, backgroundColor, textDecorationLine } =
      getComputedStyle(element);
    return { fontSize, fontStyle, textTransform, letterSpacing, color, backgroundColor, textDecorationLine };
  };

  expect(await page.getByText("Coder", { exact: true }).evaluate(stylesOf)).toMatchObject({
    fontSize: "14px",
    fontStyle: "normal",
    textTransform: "none",
    letterSpacing: "normal",
    color: "rgb(237, 237, 241)",
  });
  expect(await page.getByRole("switch").evaluate(stylesOf)).toMatchObject({
    backgroundColor: "rgb(200, 0, 100)",
  });
  expect(await page.getByRole("heading", { name: "Agents" }).evaluate(stylesOf)).toMatchObject({
    textDecorationLine: "underline",
  });
});

test("typing doesn't trigger the host's single-key shortcuts, and Escape still reaches it", async ({
  page,
  embed,
  shop,
}) => {
  await embed(`<reins-defaults project="${shop.key}"></reins-defaults>`);
  await page.evaluate(
    `window.keys = []; document.addEventListener("keydown", (event) => keys.push(event.key))`,
  );
  await instructions(page).pressSequentially("jk/");
  await page.keyboard.press("Escape");
  expect(await page.evaluate("keys")).toEqual(["Escape"]);
});

test("events tell the host what changed, what was saved and what failed", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  const changes = await recordEvents(page, "reins-change");
  const saves = await recordEvents(page, "reins-saved");
  const errors = await recordEvents(page, "reins-error");
  await embed(`<reins-defaults project="${shop.key}" list="inbox"></reins-defaults>
    <reins-agent-profiles project="nowhere"></reins-agent-profiles>`);
  await menu(page, "Model").selectOption("opus");
  await page.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => saves).toHaveLength(1);

  const subject = { kind: "override", project: shop.key, list: "inbox" };
  const { revision } = await reins.query("{ revision }");
  expect(changes).toEqual([{ ...subject, field: "model", value: "opus" }]);
  expect(saves).toEqual([{ ...subject, fields: ["model"], revision }]);
  await expect.poll(() => errors).toEqual([{ code: "NOT_FOUND", message: `There is no project "nowhere".` }]);
});

test.for(["light", "dark"])(
  "at 360 px, %s, everything fits and axe finds nothing",
  async (scheme, { page, embed, shop }) => {
    await shop.write("setProjectOverride", { instructions: "Be brief." });
    await shop.write("setTaskOverride", { task: "one", instructions: "Take your time." });
    await page.setViewportSize({ width: 360, height: 800 });
    await embed(
      `<reins-agent-profiles project="${shop.key}"></reins-agent-profiles>
     <reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>
     <reins-defaults project="nowhere"></reins-defaults>`,
      `html { color-scheme: ${scheme}; background: Canvas }`,
    );
    await page.getByRole("button", { name: "Coder" }).click();
    await page.getByText("small", { exact: true }).waitFor();
    await page.getByRole("radiogroup").waitFor();

    expect(await overflowsSideways(page)).toBe(false);
    expect(await accessibilityViolations(page)).toEqual([]);
  },
);

test("a panel is usable after 35 kB of gzipped script, all of it from Reins", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  const scripts = new Set<string>();
  page.on("request", (request) => request.resourceType() === "script" && scripts.add(request.url()));
  await embed(`<reins-agent-profiles project="${shop.key}"></reins-agent-profiles>`);
  await menu(page, "Model for Coder").waitFor();

  let bytes = 0;
  for (const url of scripts) {
    bytes += gzipSync(await readFile(new URL(url.replace(`${reins.url}/elements/`, ""), built))).length;
  }
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(35_000);
});
