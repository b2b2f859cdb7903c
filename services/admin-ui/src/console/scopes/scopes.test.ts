import { isLong, sized } from "@reins/testkit";
import { expect } from "vitest";
import { act, add, clipboard, dialog, openTab, row, test, title } from "../../../test/console.ts";
import { box, press } from "../../../test/editors.ts";
import { expectAccessible } from "../../../test/expect-accessible.ts";
import { expectText, menu } from "../../../test/page-helpers.ts";
import { recordRequests } from "../../../test/requests.ts";
import { write } from "../../../test/shop.ts";

test("odd keys survive links and reloads, names stay text, and the query for them works", async ({
  page,
  reins,
  visit,
}) => {
  const key = `../a b#?%2F&"{list}"\\ü😀.`;
  const name = "<img src=x onerror=alert(1)>";
  await write(reins, "setGlobalOverride", { model: "haiku" });
  await visit("projects");
  for (const kind of ["project", "list", "task"] as const) {
    await add(page, kind, `${name} ${kind}`, key);
    await title(page, `${name} ${kind}`).waitFor();
    await page.reload();
  }
  await page
    .getByRole("navigation", { name: "Breadcrumb" })
    .getByRole("link", { name: `${name} project` })
    .click();
  await page.getByRole("link", { name: `${name} list` }).click();
  await row(page, `${name} task`).getByRole("link").click();
  await title(page, `${name} task`).waitFor();

  await act(page, `${name} task`, "Ask for it from your code…");
  await press(page, "Copy");
  await expectText(dialog(page).getByRole("status"), "Copied");
  expect(await reins.query(await clipboard(page))).toMatchObject({ effectiveConfig: { model: "haiku" } });
});

test("refuses a key that is taken or too long, and keeps what was typed", async ({ page, shop, visit }) => {
  await visit(`projects/${shop.key}`);
  await add(page, "list", "INBOX");
  await expectText(page.getByRole("alert"), "The key “inbox” is taken.");
  await box(page, "Key (optional)").and(page.locator(":focus[aria-invalid=true]")).waitFor();
  expect(await shop.read(`list(key: "inbox") { name }`)).toEqual({ list: { name: "Inbox" } });

  await box(page, "Key (optional)").fill("k".repeat(201));
  await page.keyboard.press("Enter");
  await expectText(page.getByRole("alert"), "200 characters");
  await box(page, "Key (optional)").fill("second");
  await page.keyboard.press("Enter");
  await title(page, "INBOX").waitFor();
});

test("shows how much of a project's quota is used", async ({ page, reins, shop, visit }) => {
  const { createToken } = await reins.query(
    `mutation { createToken(input: { name: "customer", role: EDITOR, projects: ["${shop.key}"] }) { secret } }`,
  );
  const edit = `mutation { setProjectOverride(input: { project: "${shop.key}", instructions: "${"x".repeat(140_000)}" }) { revision } }`;
  await reins.query(edit, {}, { token: createToken.secret });
  await visit(`projects/${shop.key}`);
  await write(reins, "saveProject", { key: shop.key, quotaMb: 5 });
  await page.getByText("Tokens limited to this project have stored 0.3 of 5 MiB.").waitFor();
});

test("renames a project, a list and a task, and changes nothing else", async ({ page, shop, visit }) => {
  await shop.write("saveList", { key: "inbox", workingDir: "/srv" });
  for (const [address, before] of [
    ["", "Shop"],
    ["/lists/inbox", "Inbox"],
    ["/tasks/one", "one"],
  ] as const) {
    await visit(`projects/${shop.key}${address}`);
    await title(page, before).waitFor();
    await act(page, before, "Rename…");
    await dialog(page).getByRole("textbox").fill(` New ${before} `);
    await page.keyboard.press("Enter");
    await title(page, `New ${before}`).waitFor();
  }
  expect(await shop.read(`name task(key: "one") { title list { name workingDir } }`)).toEqual({
    name: "New Shop",
    task: { title: "New one", list: { name: "New Inbox", workingDir: "/srv" } },
  });
});

test("says what goes with a project before deleting it, and undoes that", async ({
  page,
  reins,
  shop,
  visit,
}) => {
  await write(reins, "saveProfile", { blueprint: "critic", key: "global" });
  await shop.write("saveProfile", { blueprint: "coder" });
  await shop.write("startRun", { task: "one" });
  await visit(`projects/${shop.key}/agents`);
  await title(page, "Shop").waitFor();
  await act(page, "Shop", "Delete…");
  const contents = page.getByRole("group", { name: "These go with it" });
  await expectText(contents, "Lists\n1\nTasks\n2\nProfiles\n1\nRuns cancelled\n1");
  // The focus starts on Cancel.
  await page.keyboard.press("Enter");
  await dialog(page).waitFor({ state: "hidden" });
  expect(await shop.read("name")).toEqual({ name: "Shop" });

  await act(page, "Shop", "Delete…");
  await contents.waitFor();
  await press(page, "Delete project");
  await page.waitForURL(`${reins.url}/#/projects`);
  await page.getByText("Deleted “Shop”.").waitFor();
  expect(await shop.read("name")).toBeNull();

  await press(page, "Undo");
  await page.getByText("Undone.").waitFor();
  expect(await shop.read("name tasks { totalCount }")).toEqual({ name: "Shop", tasks: { totalCount: 2 } });
});

if (isLong)
  test("a list's deletion says what workers get, and is undone from the keyboard", async ({
    page,
    shop,
    visit,
  }) => {
    await shop.write("setTaskOverride", { task: "one", model: "opus" });
    await visit(`projects/${shop.key}/lists/inbox`);
    await act(page, "Inbox", "Delete…");
    await expectText(dialog(page), "or starts one of those tasks, gets an error");
    await press(page, "Delete list");
    await page.locator(":focus").getByText("Deleted “Inbox”.").waitFor();
    // The focus went from the deleted page to the message.
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.getByText("Undone.").waitFor();
    expect(await shop.read(`task(key: "one") { list { key } override { model } }`)).toEqual({
      task: { list: { key: "inbox" }, override: { model: "opus" } },
    });
  });

test("the offer to undo goes once it is overtaken, and with its page", async ({ page, shop, visit }) => {
  const undo = page.getByRole("button", { name: "Undo" });
  await visit(`projects/${shop.key}/tasks`);
  for (const [task, end] of [
    ["two", () => shop.write("saveTask", { key: "two", title: "Another" })],
    ["one", () => openTab(page, "Lists")],
  ] as const) {
    await act(page, task, "Delete…");
    await press(page, "Delete task");
    await undo.waitFor();
    await end();
    await undo.waitFor({ state: "detached" });
  }
});

test("moves a task after showing what changes, also out of its list and into one when adding it", async ({
  page,
  shop,
  visit,
}) => {
  const listOf = async (task: string) =>
    (await shop.read(`task(key: "${task}") { list { key } }`)).task.list?.key;
  await shop.write("saveList", { key: "hard", name: "Hard" });
  await shop.write("setListOverride", { list: "inbox", model: "haiku" });
  await shop.write("setListOverride", { list: "hard", model: "opus" });
  await visit(`projects/${shop.key}/tasks`);
  await act(page, "one", "Move to a list…");
  await menu(page, "List").selectOption("Hard (hard)");
  await expectText(dialog(page), "haiku → opus");
  await expectAccessible(page);
  expect(await listOf("one")).toBe("inbox");
  await press(page, "Move task");
  await page.getByText("Moved “one” to “Hard”.").waitFor();
  expect(await listOf("one")).toBe("hard");

  await act(page, "two", "Move to a list…");
  await menu(page, "List").selectOption("No list");
  await shop.write("saveTask", { key: "two", list: "hard" });
  await expectText(dialog(page).getByRole("alert"), "moved it to “Hard”");
  await press(page, "Keep mine");
  await expectText(dialog(page), "opus");
  await press(page, "Move task");
  await page.getByText("Took “two” out of its list.").waitFor();
  expect(await listOf("two")).toBeUndefined();

  await press(page, "Add task");
  await box(page, "Task title").fill("Three");
  await menu(page, "List").selectOption("Hard (hard)");
  await press(dialog(page), "Add task");
  await title(page, "Three").waitFor();
  expect(await listOf("three")).toBe("hard");
});

test("a search is kept in the address, so Back finds it, in an element too", async ({
  page,
  shop,
  visit,
}) => {
  const links = page.getByRole("main").getByRole("listitem").getByRole("link");
  for (let number = 0; number < 8; number++) await shop.write("saveList", { key: `other-${number}` });
  await shop.write("saveList", { key: "qa", name: "Qualité" });
  await shop.write("saveTask", { key: "one", list: "qa" });
  await visit(`projects/${shop.key}`);
  await page.getByRole("searchbox").fill("qualite");
  await expect.poll(() => links.allInnerTexts()).toEqual(["Qualité"]);
  await expectText(row(page, "Qualité"), "qa");
  await links.click();
  await title(page, "Qualité").waitFor();
  await page.goBack();
  await expect.poll(() => links.allInnerTexts()).toEqual(["Qualité"]);
  expect(await page.getByRole("searchbox").inputValue()).toBe("qualite");

  await openTab(page, "Tasks");
  await expect.poll(() => links.allInnerTexts()).toEqual(["one", "two"]);
  await page.goto(`${page.url()}?search=qualite`);
  await expect.poll(() => links.allInnerTexts()).toEqual(["one"]);
});

test("deletes a task and a list, but not a task that is running", async ({ page, shop, visit }) => {
  await visit(`projects/${shop.key}/lists/inbox`);
  await act(page, "two", "Delete…");
  await press(page, "Delete task");
  await row(page, "two").waitFor({ state: "detached" });

  await shop.write("startRun", { task: "one" });
  await expectText(row(page, "one"), "Running");
  await act(page, "one", "Delete…");
  await expectText(dialog(page).getByRole("alert"), "running");
  await dialog(page).getByRole("button", { name: "Delete task", disabled: true }).waitFor();
  await press(page, "Cancel");

  await act(page, "Inbox", "Delete…");
  await expectText(dialog(page), "Tasks\n1\nRuns cancelled\n1");
  await press(page, "Delete list");
  await title(page, "Shop").waitFor();
  expect(await shop.read("lists { totalCount } tasks { totalCount }")).toEqual({
    lists: { totalCount: 0 },
    tasks: { totalCount: 0 },
  });
});

if (isLong)
  test("pages and searches tasks, with no request for each row", async ({ page, shop, visit }) => {
    for (let number = 10; number < 40; number++)
      await shop.write("saveTask", {
        key: `T-${number}`,
        title: `Job ${number === 37 ? "Überweisung" : number}`,
      });
    await visit(`projects/${shop.key}`);
    await page.getByRole("link", { name: "Inbox" }).waitFor();
    const requests = recordRequests(page);
    await openTab(page, "Tasks");
    await page.getByText("1–25 of 32").waitFor();
    // The page is read again once the socket follows runs.
    expect(requests.filter((body) => !body.includes("catalogProblems")).length).toBeLessThanOrEqual(2);

    await press(page, "Next");
    await page.getByText("26–32 of 32").waitFor();
    for (const [search, found] of [
      ["job über", "Job Überweisung"],
      ["t-12", "Job 12"],
    ] as const) {
      await page.getByRole("searchbox").fill(search);
      await expect
        .poll(() => page.getByRole("main").getByRole("listitem").getByRole("link").allInnerTexts())
        .toEqual([found]);
    }
  });

if (isLong)
  test("a task's history shows its own changes alone, and the whole history shows a deletion", async ({
    page,
    shop,
    visit,
  }) => {
    await shop.write("setTaskOverride", { task: "one", model: "opus", note: "For the first" });
    await shop.write("deleteTask", { key: "two", note: "For the second" });
    await visit(`projects/${shop.key}/tasks/one/history`);
    await page.getByText("For the first").waitFor();
    expect(await page.getByText("For the second").count()).toBe(0);

    await page.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "History" }).click();
    await page.getByRole("checkbox", { name: "Include board activity" }).check();
    await page.getByText("For the second").waitFor();
  });

test("opens a list's settings from its page", async ({ page, shop, visit }) => {
  await visit(`projects/${shop.key}/lists/inbox`);
  await press(page, "Settings…");
  await box(page, "Name").fill("Triage");
  await press(page, "Save");
  await title(page, "Triage").waitFor();
});

test("says when an address names nothing, or a task that isn't stored", async ({ page, shop, visit }) => {
  await shop.write("deleteTask", { key: "two" });
  const cases = [
    ["projects/nowhere", "There is no project “nowhere”."],
    [`projects/${shop.key}/lists/nowhere`, "There is no list “nowhere”"],
    [`projects/${shop.key}/tasks/nowhere`, "No task with this key is stored."],
    [`projects/${shop.key}/tasks/two`, "This task has been deleted"],
    ["nowhere", "There is no such page"],
  ] as const;
  for (const [address, message] of sized(cases.slice(1, 4), [...cases])) {
    await visit(address);
    await expectText(page.getByRole("main"), message);
  }
});
