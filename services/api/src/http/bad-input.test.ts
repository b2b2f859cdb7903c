import { describe, expect, it } from "vitest";
import { endsWith, sharedScene } from "../../test/scene.ts";

const scene = sharedScene();
const saying = (code, path, words) => ({ code, path, message: expect.stringContaining(words) });

describe("a bad write is refused by name, and stores nothing", () => {
  it.each([
    ["saveList", { key: "inbox" }],
    ["saveTask", { key: "t1" }],
    ["deleteList", { key: "inbox" }],
    ["deleteTask", { key: "t1" }],
    ["setProjectOverride", { model: "opus" }],
    ["setListOverride", { list: "inbox", model: "opus" }],
    ["setTaskOverride", { task: "t1", model: "opus" }],
    ["setAgentEnabled", { blueprint: "judge", enabled: false }],
    ["saveProfile", { blueprint: "judge" }],
    ["deleteProfile", { blueprint: "judge", key: "default" }],
  ])("%s in an unknown project", async (name, input) => {
    expect(await scene.refusal(name, { ...input, project: "nowhere" })).toEqual(
      saying("NOT_FOUND", "/project", 'Project "nowhere"'),
    );
  });

  it.each([
    ["saveList", { key: "new", name: " \t" }, saying("BAD_USER_INPUT", "/name", "blank")],
    ["saveList", { key: " " }, saying("BAD_USER_INPUT", "/key", "blank")],
    ["saveList", { key: "two\nlines" }, saying("BAD_USER_INPUT", "/key", "control character")],
    [
      "saveList",
      { key: "new", defaultCommitType: "feature" },
      saying("BAD_USER_INPUT", "/defaultCommitType", "chore, feat"),
    ],
    ["saveTask", { key: "new", list: "nowhere" }, saying("NOT_FOUND", "/list", 'List "nowhere"')],
    ["saveTask", { key: "new", title: "cut \ud83c" }, saying("BAD_USER_INPUT", "/title", "surrogate")],
    ["saveTask", { key: "new", note: "a\0" }, saying("BAD_USER_INPUT", "/note", "U+0000")],
    [
      "setTaskOverride",
      { task: "new", instructions: "a\0b" },
      saying("BAD_USER_INPUT", "/instructions", "U+0000"),
    ],
    ["setTaskOverride", { task: "a\0" }, saying("BAD_USER_INPUT", "/task", "U+0000")],
    [
      "setTaskOverride",
      { task: "new", agent: { blueprint: "nobody" } },
      saying("NOT_FOUND", "/agent/blueprint", '"nobody"'),
    ],
    [
      "saveProfile",
      { blueprint: "judge", translations: [{ locale: "de", name: "\0" }] },
      saying("BAD_USER_INPUT", "/translations/0/name", "U+0000"),
    ],
  ])("%s with %j", async (name, input, error) => {
    expect(await scene.refusal(name, { project: await scene.project(), ...input })).toEqual(error);
  });

  it.each([
    ["task", "🌍".repeat(200), "200 characters"],
    ["model", "m".repeat(4096), "4096 characters"],
    ["instructions", "é".repeat(128 * 1024), "256 KiB"],
  ])("just over the limit of %s, and not at it", async (field, longest, limit) => {
    const input = { project: await scene.project(), task: "t1", model: "opus" };
    expect(await scene.refusal("setTaskOverride", { ...input, [field]: `${longest}!` })).toEqual(
      saying("LIMIT_EXCEEDED", `/${field}`, limit),
    );
    await scene.write("setTaskOverride", { ...input, [field]: longest });
  });

  it("but the longest keys fit together in every index", async () => {
    const key = Array.from({ length: 200 }, (_, index) =>
      String.fromCodePoint(0x20000 + ((index * 7919) % 40000)),
    ).join("");
    const other = [...key].reverse().join("");
    await scene.write("saveProject", { key });
    await scene.write("saveList", { project: key, key });
    await scene.write("setTaskOverride", { project: key, list: key, task: other, model: "opus" });
    expect(await scene.config({ project: key, task: other })).toEqual({ model: "opus" });
  });
});

describe("U+0000 in a read is refused by name", () => {
  it.each([
    '{ project(key: "a\\u0000") { key } }',
    '{ blueprints(search: "\\u0000") { totalCount } }',
    '{ effectiveConfig(variables: { name: "\\u0000" }) { hash } }',
  ])("%s", async (query) => {
    const { errors } = await scene.reins.request(query);
    expect(errors).toMatchObject([
      { message: expect.stringContaining("U+0000"), extensions: { code: "BAD_USER_INPUT" } },
    ]);
  });

  it("also in a subscription", async () => {
    await expect(scene.watchConfig({ project: "\0" }).next()).rejects.toMatchObject(
      endsWith("BAD_USER_INPUT"),
    );
  });
});
