import { sized } from "@reins/testkit";
import fc from "fast-check";
import { expect } from "vitest";
import { test } from "../../test/fixtures.ts";
import { expectChosen, instructions, menu } from "../../test/page-helpers.ts";
import { Shop, write } from "../../test/shop.ts";

const KEYS = ["default", "fast"];
const maybe = <Value>(arbitrary: fc.Arbitrary<Value>) => fc.option(arbitrary, { freq: 3 });
const key = fc.constantFrom(...KEYS);
/** Which fields a layer sets. Each value then names its layer, so that no two are alike. */
const sets = fc.record({ model: fc.boolean(), greeting: fc.boolean(), instructions: fc.boolean() });
const profiles = fc.record({ default: maybe(sets), fast: maybe(sets), defaultKey: maybe(key) });
const override = fc.record({ sets, choice: maybe(fc.record({ profile: maybe(key) })) });
const cascades = fc.record({
  global: profiles,
  own: profiles,
  project: fc.record({ sets, choice: fc.record({ profile: maybe(key) }) }),
  list: override,
  task: override,
  edited: key,
});

const NONE = { model: false, greeting: false, instructions: false };
const ALL = { model: true, greeting: true, instructions: true };
const noProfiles = { default: null, fast: null, defaultKey: null };
const plainAgentOverProfile = {
  global: { ...noProfiles, fast: ALL },
  own: noProfiles,
  project: { sets: NONE, choice: { profile: "fast" } },
  list: { sets: NONE, choice: { profile: "fast" } },
  task: { sets: NONE, choice: { profile: null } },
  edited: "default",
};
const CASCADES = [plainAgentOverProfile, ...fc.sample(cascades, { seed: 1412, numRuns: sized(2, 150) })];

test.for(CASCADES.map((cascade, index) => ({ index, cascade })))(
  "what an editor says it inherits is what clearing the field gives, in cascade $index",
  async ({ index, cascade }, { page, embed, reins }) => {
    const [shop, blueprint] = [new Shop(reins), `agent-${index}`];
    await shop.create();
    await write(reins, "registerBlueprint", {
      key: blueprint,
      name: "Agent",
      model: index % 2 ? "blueprint" : null,
      prompt: "Prompt.",
      settingsSchema: {
        type: "object",
        properties: { greeting: { title: "Greeting", type: "string", default: "schema" } },
      },
    });

    const fieldsOf = (set: typeof NONE, name: string) => ({
      model: set.model ? name : null,
      instructions: set.instructions ? name : null,
    });
    const stored = new Set<string>();
    for (const place of ["global", "own"] as const) {
      for (const key of ["default", "fast"] as const) {
        const set = cascade[place][key];
        if (!set) continue;
        stored.add(key);
        await write(reins, "saveProfile", {
          ...{ blueprint, key, project: place === "own" ? shop.key : null },
          ...fieldsOf(set, `${place}-${key}`),
          isDefault: cascade[place].defaultKey === key,
          values: { set: set.greeting ? { greeting: `${place}-${key}` } : {} },
        });
      }
    }
    const writes = { project: "setProjectOverride", list: "setListOverride", task: "setTaskOverride" };
    const scopes = { project: {}, list: { list: "inbox" }, task: { task: "one" } };
    for (const layer of ["project", "list", "task"] as const) {
      const { sets, choice } = cascade[layer];
      await shop.write(writes[layer], {
        ...scopes[layer],
        ...fieldsOf(sets, layer),
        agent: choice && { blueprint, profile: stored.has(choice.profile ?? "") ? choice.profile : null },
        ...(layer !== "project" && sets.greeting && { values: [{ blueprint, set: { greeting: layer } }] }),
      });
    }

    const at = `project="${shop.key}"`;
    await embed(`<reins-task-settings ${at} task="one" open></reins-task-settings>
      <reins-defaults ${at} list="inbox"></reins-defaults>
      <reins-profile-editor ${at} blueprint="${blueprint}" profile="${cascade.edited}"></reins-profile-editor>
      <reins-agent-profiles ${at} agents="${blueprint}"></reins-agent-profiles>`);
    await page.getByRole("button", { name: "Agent", exact: true }).click();

    const shownIn = async (tag: string) => {
      const editor = page.locator(tag);
      const greeting = editor.locator("[part=field]", { has: page.getByLabel("Greeting") }).last();
      // A value that is set here names the one that it hides. Otherwise the box shows the inherited one.
      const hidden = /(?:Inherited|Default): (\S+)/.exec(await greeting.innerText())?.[1];
      return {
        model: await editor
          .getByRole("combobox", { name: /^Model/ })
          .getByRole("option")
          .first()
          .innerText(),
        greeting: hidden ?? (await greeting.getByRole("textbox").inputValue()),
        instructions: await instructions(editor).getAttribute("placeholder"),
      };
    };
    const shown = {
      task: await shownIn("reins-task-settings"),
      list: await shownIn("reins-defaults"),
      profile: await shownIn("reins-profile-editor"),
      row: await shownIn("reins-agent-profiles"),
    };
    await page.close();

    const expectAfterClearing = async (editor: keyof typeof shown, scope: string) => {
      const query = `{ effectiveConfig(project: "${shop.key}", ${scope}) { model values promptParts { text layer { kind } } } }`;
      const { model, values, promptParts } = (await reins.query(query)).effectiveConfig;
      const chain = editor === "task" || editor === "list" ? /^(PROJECT|LIST)$/ : /_PROFILE$/;
      const text = promptParts.find(({ layer }: { layer: { kind: string } }) => chain.test(layer.kind))?.text;
      expect(shown[editor], editor).toEqual({
        model: model ? `(inherit: ${model})` : "(not set)",
        greeting: values.greeting,
        instructions: text ?? expect.stringContaining("For example"),
      });
    };
    const cleared = { model: null, instructions: null, values: null };
    await shop.write("setTaskOverride", { task: "one", ...cleared });
    await expectAfterClearing("task", `task: "one"`);
    await shop.write("setListOverride", { list: "inbox", ...cleared });
    await expectAfterClearing("list", `list: "inbox"`);
    const { key } = (await shop.read(`agent(blueprint: "${blueprint}") { ownLayer { key } }`)).agent.ownLayer;
    await shop.write("saveProfile", { blueprint, key: cascade.edited, ...cleared });
    await expectAfterClearing("profile", `blueprint: "${blueprint}", profile: "${cascade.edited}"`);
    await shop.write("saveProfile", { blueprint, key, isDefault: true, ...cleared });
    await expectAfterClearing("row", `blueprint: "${blueprint}", useDefaultProfile: true`);
  },
);

test("a retired model is no longer offered, and is marked where it is chosen or inherited", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await shop.write("setListOverride", { list: "inbox", model: "opus" });
  await embed(`<reins-defaults project="${shop.key}" list="inbox"></reins-defaults>
    <reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>
    <reins-lists project="${shop.key}"></reins-lists>`);
  const list = menu(page.locator("reins-defaults"), "Model");
  const task = menu(page.locator("reins-task-settings"), "Model");
  await expectChosen(task, "(inherit: opus)");

  await write(reins, "replaceModel", { from: "opus", to: "haiku" });
  await expectChosen(list, "opus (retired, now haiku)");
  await expectChosen(task, "(inherit: haiku, in place of retired opus)");
  await page.locator("reins-lists").getByText("opus (retired, now haiku)").waitFor();
  expect(await task.locator("option[value=opus]").count()).toBe(0);
});

test("the agent that is chosen or inherited is described beside its menu", async ({
  page,
  embed,
  shop,
  reins,
}) => {
  await write(reins, "registerBlueprint", { key: "poet", name: "Poet", description: "Rhymes." });
  await shop.write("setListOverride", { list: "inbox", agent: { blueprint: "poet" } });
  await embed(`<reins-task-settings project="${shop.key}" task="one" open></reins-task-settings>`);
  await page.getByText("Rhymes.").waitFor();
  await menu(page, "Agent").selectOption({ label: "Coder" });
  await page.getByText("Rhymes.").waitFor({ state: "detached" });
});
