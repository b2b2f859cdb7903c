import { expect } from "vitest";
import { isThorough } from "../browser.ts";
import { attributesOf, TAGS, TAGS_ONE_BY_ONE, test, usable } from "../every-element.ts";
import { scriptTag } from "../fixtures.ts";
import { expectChosen, menu } from "../page-helpers.ts";

// Every host page here has a strict Content Security Policy, and a test fails on whatever it blocks.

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

if (isThorough)
  test("the script defines the elements of the manifest, with its attributes", async ({
    page,
    host,
    reins,
  }) => {
    await page.addInitScript(`window.defined = {};
    const define = customElements.define.bind(customElements);
    customElements.define = (tag, element) => (define(tag, element), (defined[tag] = element.observedAttributes.sort()));`);
    await page.goto(host.pageWith(scriptTag(reins)));
    const documented = [...TAGS, "reins-provider"].map((tag) => [
      tag,
      attributesOf(tag)
        .map((name) => name.toLowerCase())
        .sort(),
    ]);
    await expect.poll(() => page.evaluate("defined")).toEqual(Object.fromEntries(documented));
  });

if (isThorough)
  test("every element works beside a second copy of the bundle and of Lit, and asks only Reins for anything", async ({
    page,
    embed,
    reins,
    scene,
  }) => {
    const origins = new Set<string>();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await page.route(`${reins.url}/copy/*`, async (route) =>
      route.fulfill({
        response: await route.fetch({ url: route.request().url().replace("/copy/", "/elements/") }),
      }),
    );
    await embed(TAGS.map(scene.markupFor).join(""));
    await page.evaluate(
      `customElements.whenDefined("reins-provider").then(() => import("${reins.url}/copy/index.js"))`,
    );
    expect(await page.evaluate("litElementVersions.length")).toBe(2);

    await page.evaluate(
      `import("${reins.url}/copy/index.js").then((copy) => copy.addMessages("en", { model: "Engine" }))`,
    );
    await menu(page.locator("reins-defaults"), "Engine").waitFor();
    for (const tag of TAGS) {
      await usable(page, tag);
      await page.keyboard.press("Escape");
    }
    expect([...origins].sort()).toEqual([new URL(page.url()).origin, reins.url].sort());
  });

test.for(TAGS_ONE_BY_ONE)(
  "<%s> takes properties before its upgrade, and follows them after it",
  async (tag, { page, host, reins, scene }) => {
    await page.goto(host.pageWith(`<${tag}></${tag}>`));
    const assign = (properties: object) =>
      page.locator(tag).evaluate((element, values) => void Object.assign(element, values), properties);
    const properties = scene.propertiesFor(tag);
    await assign({ ...properties, token: reins.token, locale: "de" });
    await page.evaluate(`import("${reins.url}/elements/reins.js")`);
    const element = await usable(page, tag);
    // Behind its own modal dialog, an element is inert and has no snapshot.
    const shown = tag === "reins-list-settings" ? element.getByRole("dialog") : element;
    const german = await shown.ariaSnapshot();

    await assign({ locale: "fr" });
    await expect.poll(() => shown.ariaSnapshot()).not.toBe(german);
    if (!properties.project) return;
    // Playwright sees no request's body in Firefox.
    await page.evaluate(`window.bodies = [];
      const { fetch } = window;
      window.fetch = (url, options) => (bodies.push(options?.body), fetch(url, options)); null`);
    await assign({ project: "another-project" });
    await expect.poll(() => page.evaluate("bodies.join()")).toContain("another-project");
  },
);

if (isThorough)
  test("an element that is moved stays live", async ({ page, embed, shop }) => {
    await embed(`<reins-defaults project="${shop.key}"></reins-defaults>`);
    await menu(page, "Model").waitFor();
    await page.locator("reins-defaults").evaluate((element) => element.parentNode?.prepend(element));
    await shop.write("setProjectOverride", { model: "opus" });
    await expectChosen(menu(page, "Model"), "opus");
  });
