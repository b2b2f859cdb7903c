import type { Clock, Page, WebSocketRoute } from "playwright-core";
import { describe, expect } from "vitest";
import { holdPushes } from "../../test/console.ts";
import {
  asksBeforeLeaving,
  box,
  deferred,
  openEditor,
  press,
  sampleEditors,
  SOME_EDITORS,
  submit,
} from "../../test/editors.ts";
import { test } from "../../test/fixtures.ts";
import {
  expectChosen,
  expectText,
  instructions,
  recordEvents,
  setAttribute,
} from "../../test/page-helpers.ts";
import { registerSupport } from "../../test/support-agent.ts";

const model = (page: Page) => page.getByRole("combobox", { name: /^Model/ });

/** With the page's clock stopped, no delay before saving runs out. */
const stopClock = (clock: Clock) => clock.pauseAt(Date.now() + 60_000);

test.beforeEach(({ reins }) => registerSupport(reins));

describe.for(sampleEditors("reins-list-settings"))("$tag", (editor) => {
  test("a push changes neither the text being typed nor its caret", async ({ page, embed, shop }) => {
    await openEditor(editor, { page, embed, shop });
    const pushes = [
      { field: instructions(page), model: "opus", instructions: "Theirs" },
      { field: box(page, "Greeting"), model: "haiku", values: { greeting: "Theirs" } },
    ];
    for (const { field, ...theirs } of pushes) {
      await field.fill("Mine");
      await page.keyboard.press("Home");
      await editor.write(shop, theirs);
      await expectChosen(model(page), theirs.model);
      expect(await field.evaluate((it: HTMLInputElement) => [it.value, it.selectionStart])).toEqual([
        "Mine",
        0,
      ]);
    }
  });
});

describe.for(sampleEditors("reins-task-settings"))("$tag", (editor) => {
  test("edits of other fields and settings are merged without a word", async ({ page, embed, shop }) => {
    await holdPushes(page);
    await openEditor(editor, { page, embed, shop });
    await editor.write(shop, { model: "opus", values: { handover: { queue: "Theirs" } } });
    await box(page, "Team").fill("Mine");
    await instructions(page).fill("Mine");
    await submit(editor, page);

    await expect
      .poll(() => editor.read(shop))
      .toEqual({
        model: "opus",
        fallbackModels: null,
        parameters: {},
        locks: [],
        instructions: "Mine",
        values: { handover: { queue: "Theirs", team: "Mine" } },
      });
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("a secret is stored, and no event carries its text", async ({ page, embed, shop, reins }) => {
    const changes = await recordEvents(page, "reins-change");
    const saves = await recordEvents(page, "reins-saved");
    await openEditor(editor, { page, embed, shop });
    await page.getByLabel("API key", { exact: true }).fill("hunter2");
    await submit(editor, page);

    await expect
      .poll(() => saves)
      .toMatchObject([{ fields: [expect.stringMatching(/^\/values.*\/apiKey$/)] }]);
    expect(changes).toHaveLength(1);
    expect(JSON.stringify([changes, saves])).not.toContain("hunter2");
    const { effectiveConfig } = await reins.query(
      `{ effectiveConfig(project: "${shop.key}", task: "one") { valuesWithSecrets } }`,
    );
    expect(effectiveConfig.valuesWithSecrets).toEqual({ temperature: 0.7, apiKey: "hunter2" });
    expect(await page.getByRole("alert").count()).toBe(0);
  });
});

// `autosave.test.ts` tries this on an editor that saves by itself.
describe.for(sampleEditors("reins-profile-editor"))("$tag", (editor) => {
  test("a lost connection is shown, and what was saved meanwhile is sent when it is back", async ({
    page,
    embed,
    shop,
  }) => {
    const connected = deferred<WebSocketRoute>();
    await page.routeWebSocket(/graphql/, (socket) => {
      socket.connectToServer();
      connected.resolve(socket);
    });
    await openEditor(editor, { page, embed, shop });
    await page.route("**/graphql", (route) => route.abort());
    await (await connected.promise).close();
    await page.getByText("Connection lost. Reconnecting…").waitFor();
    await instructions(page).fill("Typed offline");
    await submit(editor, page);
    await page.getByText("Your changes are kept here.").waitFor();

    await editor.write(shop, { model: "opus" });
    await page.unrouteAll();
    await expectChosen(model(page), "opus");
    await expect.poll(() => editor.read(shop)).toMatchObject({ instructions: "Typed offline" });
  });
});

describe.for(SOME_EDITORS)("$tag", (editor) => {
  test("edits of the same field or setting are both shown, and each is decided alone", async ({
    page,
    embed,
    shop,
  }) => {
    await holdPushes(page);
    await openEditor(editor, { page, embed, shop });
    await page.route("**/graphql", async (route) => {
      // They save just before the first write of this page arrives, and after everything was typed.
      if (route.request().postData()?.includes("expectedRevision")) await theirWrite;
      await route.continue();
    });
    const typed = deferred();
    const theirWrite = typed.promise.then(() =>
      editor.write(shop, { instructions: "Their text", values: { greeting: "Their hello" } }),
    );
    await instructions(page).fill("My text");
    await box(page, "Greeting").fill("My hello");
    await submit(editor, page);
    typed.resolve();

    const conflict = (theirs: string) => page.getByRole("alert").filter({ hasText: theirs });
    await conflict("Their text").waitFor();
    expect(await instructions(page).inputValue()).toBe("My text");
    expect(await box(page, "Greeting").inputValue()).toBe("My hello");
    await press(conflict("Their hello"), "Use theirs");
    await expect.poll(() => box(page, "Greeting").inputValue()).toBe("Their hello");
    await press(conflict("Their text"), "Keep mine");
    await submit(editor, page);
    await expect
      .poll(() => editor.read(shop))
      .toMatchObject({ instructions: "My text", values: { greeting: "Their hello" } });
  });

  test("a refused save keeps the text, says why at the setting, and works once corrected", async ({
    page,
    embed,
    shop,
  }) => {
    await openEditor(editor, { page, embed, shop });
    await box(page, "Greeting").fill("Hi!");
    await instructions(page).fill("Fine");
    await submit(editor, page);
    await expectText(page.getByRole("alert"), "Not saved.");
    // Only a Save button stores everything or nothing.
    await expect
      .poll(async () => (await editor.read(shop))?.instructions)
      .toBe(editor.hasSaveButton ? undefined : "Fine");
    await expect.poll(() => box(page, "Greeting").getAttribute("aria-invalid")).toBe("true");
    expect(await box(page, "Greeting").inputValue()).toBe("Hi!");

    await box(page, "Greeting").fill("Hi");
    await expect.poll(() => page.getByRole("alert").count()).toBe(0);
    expect(await box(page, "Greeting").getAttribute("aria-invalid")).toBe("false");
    await submit(editor, page);
    await expect.poll(() => editor.read(shop)).toMatchObject({ values: { greeting: "Hi" } });
  });

  const departures = {
    "the element is removed": (page: Page) =>
      page.locator(editor.tag).evaluate((element) => element.remove()),
    "its project changes": (page: Page) => setAttribute(page.locator(editor.tag), "project", "another"),
    "the page is left": (page: Page) => page.goto("about:blank"),
  };

  test("the page asks before it is left, with the cursor in the box and while a save is on its way", async ({
    page,
    embed,
    shop,
    clock,
  }) => {
    await openEditor(editor, { page, embed, shop });
    const asks = () => asksBeforeLeaving(page);
    const answered = deferred();
    await page.route("**/graphql", async (route) => {
      await answered.promise;
      await route.continue();
    });
    await stopClock(clock);
    expect(await asks()).toBe(false);
    await instructions(page).fill("Precious");
    expect(await asks()).toBe(true);
    await submit(editor, page);
    await page.getByText("Saving…").waitFor();
    expect(await asks()).toBe(true);
    answered.resolve();
    await expect.poll(asks).toBe(false);
  });

  if (!editor.hasSaveButton) {
    test.for(Object.entries(departures))(
      "a pending save is sent when %s",
      async ([, leave], { page, embed, shop, clock }) => {
        await openEditor(editor, { page, embed, shop });
        await stopClock(clock);
        await box(page, "Greeting").fill("Unsaved");
        await leave(page);
        await expect.poll(() => editor.read(shop)).toMatchObject({ values: { greeting: "Unsaved" } });
      },
    );
    return;
  }

  test("edits that wait for Save outlive a change of project, and the page asks before it is left", async ({
    page,
    embed,
    shop,
  }) => {
    await openEditor(editor, { page, embed, shop });
    await instructions(page).click();
    await page.keyboard.type("Undecided");
    await departures["its project changes"](page);
    await page.getByRole("alert").waitFor();
    await setAttribute(page.locator(editor.tag), "project", shop.key);
    await expect.poll(() => instructions(page).inputValue()).toBe("Undecided");

    const asked: string[] = [];
    page.on("dialog", (dialog) => void dialog.accept(asked.push(dialog.type()).toString()));
    await departures["the page is left"](page);
    expect(asked).toEqual(["beforeunload"]);
    expect(await editor.read(shop)).toBeUndefined();
  });

  test("a save that failed is sent again after the element is removed and the page is left", async ({
    page,
    embed,
    shop,
  }) => {
    await openEditor(editor, { page, embed, shop });
    await instructions(page).fill("Precious");
    await page.route("**/graphql", (route) => route.abort());
    await submit(editor, page);
    await page.getByText("Your changes are kept here.").waitFor();
    await departures["the element is removed"](page);
    await page.unrouteAll();
    page.on("dialog", (dialog) => void dialog.accept());
    await departures["the page is left"](page);
    await expect.poll(() => editor.read(shop)).toMatchObject({ instructions: "Precious" });
  });
});

test.for(SOME_EDITORS.filter(({ tag }) => /profile/.test(tag)))(
  "a deletion under $tag is said, and only the person's choice brings the record back",
  async (editor, { page, embed, shop }) => {
    await editor.write(shop, { model: "opus" });
    await holdPushes(page);
    await openEditor(editor, { page, embed, shop });
    await shop.write("deleteProfile", { blueprint: "support", key: "default" });
    await instructions(page).fill("Mine");
    await submit(editor, page);
    await expectText(page.getByRole("alert"), "was deleted");
    expect(await instructions(page).inputValue()).toBe("Mine");
    expect(await editor.read(shop)).toBeUndefined();

    await page.getByRole("alert").getByRole("button").first().click();
    await expect.poll(() => editor.read(shop)).toMatchObject({ model: null, instructions: "Mine" });
  },
);

test.for(SOME_EDITORS.filter(({ tag }) => /task/.test(tag)))(
  "$tag says that its task was deleted, and keeps the edit until the host brings the task back",
  async (editor, { page, embed, shop }) => {
    await editor.write(shop, { model: "opus" });
    await holdPushes(page);
    await openEditor(editor, { page, embed, shop });
    await shop.write("deleteTask", { key: "one" });
    await instructions(page).fill("Mine");
    await submit(editor, page);
    await expectText(page.getByRole("alert"), "This task was deleted.");
    expect(await instructions(page).inputValue()).toBe("Mine");
    expect(await editor.read(shop)).toBeUndefined();

    await shop.write("saveTask", { key: "one", list: "inbox" });
    await page.getByRole("alert").getByRole("button").first().click();
    await expect.poll(() => editor.read(shop)).toMatchObject({ model: null, instructions: "Mine" });
  },
);
