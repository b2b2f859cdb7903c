import { isLong, sized } from "@reins/testkit";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { openTab, test, title } from "../../../test/console.ts";
import { box, press } from "../../../test/editors.ts";
import { expectAccessible } from "../../../test/expect-accessible.ts";
import { expectText } from "../../../test/page-helpers.ts";
import { mintToken } from "../../../test/tokens.ts";
import { EXAMPLES } from "../routes.ts";

const status = (page: Page): Locator => page.getByRole("status").filter({ hasText: /\w/ });

/** The window is tall enough for the editor, which draws only what is in view, to draw it all. */
async function result(page: Page) {
  await page.setViewportSize({ width: 1280, height: 4000 });
  const read = async () => JSON.parse(await box(page, "Result").innerText());
  await expect.poll(read).toBeDefined();
  return read();
}

async function run(page: Page) {
  await press(page, "Run");
  await expect.poll(() => status(page).innerText()).toMatch(/Answered|Received: 1|errors/);
  return result(page);
}

async function type(page: Page, name: string, text: string): Promise<void> {
  await box(page, name).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function runEveryExample(page: Page) {
  const answers = {};
  const tabs = page.getByRole("navigation", { name: "Sections" }).getByRole("link");
  for (const [index, example] of EXAMPLES.entries()) {
    await tabs.nth(index).click();
    await tabs.nth(index).and(page.locator("[aria-current]")).waitFor();
    const [answer] = [await run(page)].flat();
    expect(answer.errors, example).toBeUndefined();
    Object.assign(answers, { [example]: Object.values(answer.data)[0] });
  }
  return answers as Record<(typeof EXAMPLES)[number], Awaited<ReturnType<typeof run>>>;
}

// First, while no test has made a project.
if (isLong)
  test("every example runs on a server without projects", async ({ page, visit }) => {
    await visit("explorer");
    const { config, preview } = await runEveryExample(page);
    expect(config.systemPrompt).toContain("You write");
    expect(preview.errors).toEqual([]);
  });

test("every example runs on a real task, saves nothing, and asks no other origin", async ({
  page,
  reins,
  shop,
  visit,
}) => {
  await shop.write("setListOverride", { list: "inbox", agent: { blueprint: "coder" } });
  await shop.write("startRun", { task: "one" });
  await shop.write("saveList", { key: "fixed" });
  await shop.write("saveTask", { key: "locked", list: "fixed" });
  await shop.write("setListOverride", { list: "fixed", model: "opus", locks: ["/model"] });
  const { secret } = await mintToken(reins, { name: "Explorer", projects: [shop.key] });
  const before = await reins.query("{ revision }");
  const hosts = new Set<string>();
  page.context().on("request", (request) => hosts.add(new URL(request.url()).host));
  page.on("websocket", (socket) => hosts.add(new URL(socket.url()).host));

  await visit("explorer", secret);
  await expectText(box(page, "Variables"), shop.key);
  expect(await runEveryExample(page)).toMatchObject({
    config: { agent: { blueprintKey: "coder" } },
    origins: { origins: expect.arrayContaining([expect.objectContaining({ path: "/agent" })]) },
    agents: { totalCount: 2 },
    history: { nodes: [{ actor: "admin" }, {}, {}] },
    preview: { errors: [], impact: { changedTasks: 1 } },
    watch: before,
    scratch: { name: "Explorer", role: "EDITOR" },
  });
  expect(await reins.query("{ revision }")).toEqual(before);
  expect([...hosts]).toEqual([new URL(reins.url).host]);
});

test.for(sized(["RUNNER"], ["VIEWER", "RUNNER", "EDITOR"]))(
  "a limited %s gets the schema, and the dry run only if it may write",
  async (role, { page, reins, shop, visit }) => {
    const { secret } = await mintToken(reins, { role, projects: [shop.key], hidePrompts: true });
    await visit("explorer", secret);
    expect(await run(page)).toEqual({ data: { effectiveConfig: expect.any(Object) } });
    expect(await page.getByRole("link", { name: "Preview a change" }).count()).toBe(
      Number(role === "EDITOR"),
    );
  },
);

test("a subscription shows each push, until it is stopped or left", async ({ page, reins, shop, visit }) => {
  await visit("explorer/watch", (await mintToken(reins, { projects: [shop.key] })).secret);
  const open = new Set();
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => payload.includes("subscription Watch") && open.add(socket));
    socket.on("close", () => open.delete(socket));
  });

  await run(page);
  await shop.write("setProjectOverride", { model: "haiku" });
  await expectText(status(page), "Received: 2");
  expect(await result(page)).toMatchObject(
    ["haiku", null].map((model) => ({ data: { effectiveConfig: { model } } })),
  );
  await press(page, "Stop");
  await expect.poll(() => open.size).toBe(0);

  await run(page);
  expect(open.size).toBe(1);
  await page.getByRole("link", { name: "Models" }).click();
  await expect.poll(() => open.size).toBe(0);
});

if (isLong)
  test("a subscription on a dead network says that it has ended", async ({ page, clock, visit }) => {
    let isDead = false;
    await page.routeWebSocket("**/graphql", (socket) => {
      socket.connectToServer().onMessage((message) => isDead || socket.send(message));
    });
    await clock.install();
    await visit("explorer/watch");
    await run(page);
    isDead = true;
    await clock.runFor(8_000);
    await expectText(page.getByRole("alert"), "The connection was lost");
    await expectText(status(page), "Ended with errors");
  });

test("suggests fields and marks mistakes by the schema, all by keyboard", async ({ page, visit }) => {
  await visit("explorer/scratch");
  await type(page, "Query", "{ viewer { ");
  await page.keyboard.type("hideP");
  await page.getByRole("option", { name: "hidePrompts" }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await page.keyboard.insertText(" } }");
  await page.keyboard.press("ControlOrMeta+Enter");
  expect(await result(page)).toEqual({ data: { viewer: { hidePrompts: false } } });

  await type(page, "Query", "{ viewer { nam } }");
  await page.locator(".cm-lintRange-error", { hasText: "nam" }).waitFor();
  await page.keyboard.press("F8");
  await page.getByText('Did you mean "name"?').waitFor();
  await page.keyboard.press("Tab");
  await box(page, "Variables").and(page.locator(":focus")).waitFor();
});

test("runs the operation at the cursor, and a mutation takes effect", async ({ page, shop, visit }) => {
  await visit("explorer/scratch");
  const mutation =
    "mutation B($input: SetProjectOverrideInput!) { setProjectOverride(input: $input) { revision } }";
  await type(page, "Variables", JSON.stringify({ input: { project: shop.key, model: "opus" } }));
  await type(page, "Query", `query A { revision }\n${mutation}`);
  await run(page);
  expect(await shop.projectOverride()).toMatchObject({ model: "opus" });
});

test("says what is wrong with a request, or that the server is away", async ({ page, visit }) => {
  await visit("explorer/scratch");
  for (const [query, message] of [
    ["{ viewer {", "Syntax Error"],
    ["subscription { nothing }", "Cannot query field"],
    ['subscription { effectiveConfig(project: "<b>x</b>") { hash } }', "<b>x</b>"],
  ] as const) {
    await type(page, "Query", query);
    await press(page, "Run");
    await expectText(box(page, "Result"), message);
    await expectText(status(page), "Ended with errors");
  }

  await press(page, "Reset");
  await page.route("**/graphql", (route) => route.abort());
  await press(page, "Run");
  await expectText(page.getByRole("alert"), "Choose Run to try again.");

  for (const variables of ["[]", "{ a: 1 }"]) {
    await type(page, "Variables", variables);
    await press(page, "Run");
    await expectText(page.getByRole("alert"), "The variables must be a JSON object.");
  }
  await press(page, "Reset");
  await page.getByRole("alert").waitFor({ state: "detached" });
});

if (isLong)
  test("the schema's docs can be searched, walked through and opened from a field", async ({
    page,
    visit,
  }) => {
    const topic = (name: string) => page.getByRole("region", { name, exact: true });
    await visit("explorer/scratch");
    await press(page, "Schema");
    await page.getByRole("searchbox").fill("effectivec");
    await press(page, "Query.effectiveConfig");
    await expectText(topic("Query.effectiveConfig"), "The task's key. It need not be stored.");
    await expectAccessible(page);
    await press(page, "LayerKind");
    await expectText(topic("LayerKind").and(page.locator(":focus")), "The task's override.");
    await press(page, "Back");
    await topic("Query.effectiveConfig").waitFor();

    await box(page, "Query")
      .getByText("role")
      .click({ modifiers: ["ControlOrMeta"] });
    await topic("Viewer.role").waitFor();
  });

test("other pages don't download it, and a visit to them loses nothing typed", async ({ page, visit }) => {
  const scripts: string[] = [];
  page.on("request", (request) => scripts.push(request.url()));
  await visit("models");
  await title(page, "Models").waitFor();
  expect(scripts.join()).not.toContain("explorer");

  await page.getByRole("link", { name: "API explorer" }).click();
  await type(page, "Query", "{ revision }");
  expect(scripts.join()).toContain("explorer");
  await openTab(page, "Ask why");
  await expectText(box(page, "Query"), "query Origins");
  await page.getByRole("link", { name: "Models" }).click();
  await title(page, "Models").waitFor();
  await page.getByRole("link", { name: "API explorer" }).click();
  await expectText(box(page, "Query"), "{ revision }");

  await press(page, "Reset");
  await run(page);
  await expectText(box(page, "Result"), "effectiveConfig");
  await expectAccessible(page);
});
