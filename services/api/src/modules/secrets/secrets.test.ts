import { describe, expect, it } from "vitest";
import { objectOf, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene({ env: { REINS_SECRET_KEY: "a key for the tests" } });

const text = { type: "string" };
const secret = (more) => ({ ...text, writeOnly: true, ...more });
const placeholder = { $secret: expect.any(String) };
const HOOKS = objectOf({
  apiKey: secret({ minLength: 8, default: "PLAIN-default" }),
  url: text,
  targets: { type: "array", items: objectOf({ name: text, token: { ...text, format: "password" } }) },
  headers: { type: "object", additionalProperties: secret() },
});
const CONFIG = "hash values problems { message } origins { candidates { value } }";
const DIFFERENCES = "revision changes { nodes { differences { path before after } } }";

/** Every row of every table, as text. */
async function dump() {
  const [{ xml }] = await scene.reins.sql("select schema_to_xml('reins', true, false, '')::text as xml");
  return xml;
}

async function commitsSince(after) {
  const newest = await scene.revision();
  const stream = scene.subscribe(
    `subscription { changes(after: ${after}, kinds: [BLUEPRINT, PROFILE, OVERRIDE, RUN]) { ${DIFFERENCES} } }`,
  );
  const commits = [await stream.next()];
  while (commits.at(-1).revision < newest) commits.push(await stream.next());
  return commits;
}

describe("a secret's plain text", () => {
  it("is in no table, log line, error, event or field but valuesWithSecrets", async () => {
    const task = { project: await scene.project(), task: "t1" };
    const start = await scene.revision();
    const { key: blueprint } = await scene.register({
      settingsSchema: HOOKS,
      frontMatter: { settings: HOOKS },
    });
    const inProfile = {
      apiKey: "PLAIN-key-1",
      url: "visible-url",
      targets: [{ name: "crm", token: "PLAIN-token" }],
    };
    const inTask = { headers: { Authorization: "PLAIN-header" } };
    const save = "mutation ($input: SaveProfileInput!) { saveProfile(input: $input) { revision } }";

    const seen = [
      await scene.write(
        "saveProfile",
        { blueprint, values: { set: inProfile } },
        "profile { values problems { message } }",
      ),
      await scene.write(
        "setTaskOverride",
        { ...task, values: [{ blueprint, set: inTask }] },
        "override { values }",
      ),
      await scene.config({ ...task, blueprint }, CONFIG),
      await scene.blueprint(blueprint, "settingsSchema frontMatter"),
      await scene.blueprint((await scene.register({ frontMatter: { settings: HOOKS } })).key, "frontMatter"),
      await scene
        .subscribe(
          `subscription { taskUpdated(project: "${task.project}", after: ${start}) { task { override { values } } } }`,
        )
        .next(),
      await scene.refusal("saveProfile", { blueprint, values: { set: { apiKey: "PLAIN-" } } }),
      await scene.refusal("saveProfile", { blueprint, values: { set: { apiKye: "PLAIN-misspelt" } } }),
    ];
    for (const [query, input] of [
      [save, { blueprint, values: { set: { apiKey: "PLAIN-; Expected x" } }, misspelt: true }],
      [save, { values: { set: { apiKey: "PLAIN-2" } } }],
      [save, { blueprint, values: { set: ["PLAIN-3"] } }],
      [save, { blueprint, values: { "api-key": "PLAIN-8; Expected" } }],
      [save, { blueprint, model: { apiKey: "PLAIN-4" } }],
      [`mutation { saveProfile(input: { blueprint: "a", values: { set: ["PLAIN-5"] } }) { revision } }`],
      [
        `mutation { saveProfile(input: { blueprint: "a", values: [{ set: { apiKey: "PLAIN-6" } }] }) { revision } }`,
      ],
      [`mutation { saveProfile(input: { values: { set: { apiKey "PLAIN-7" } } }) { revision } }`],
    ]) {
      const answer = await scene.reins.request(query, { input });
      expect(answer.errors[0].extensions.code).toBe("BAD_USER_INPUT");
      seen.push(answer);
    }
    const { run } = await scene.write("startRun", { ...task, blueprint }, `run { id config { ${CONFIG} } }`);
    seen.push(run, await commitsSince(start));

    const opened = async () =>
      (await scene.query(`{ run(id: "${run.id}") { config { valuesWithSecrets } } }`)).run.config
        .valuesWithSecrets;
    expect(await opened()).toEqual({ ...inProfile, ...inTask });
    expect(await scene.config({ ...task, blueprint }, "valuesWithSecrets")).toEqual({
      valuesWithSecrets: { ...inProfile, ...inTask },
    });
    await scene.write("finishRun", { id: run.id, outcome: "SUCCEEDED" });
    expect(await opened()).toBeNull();

    expect(run.config.values).toMatchObject({
      apiKey: placeholder,
      targets: [{ token: placeholder }],
      headers: { Authorization: placeholder },
    });
    for (const place of [JSON.stringify(seen), await dump()]) {
      expect(place).toContain("visible-url");
      expect(place.match(/.{0,80}PLAIN-.{0,40}/g)).toBeNull();
    }
    expect(scene.reins.output()).not.toContain("PLAIN-");
  });

  it("is kept when its placeholder comes back to its own layer, and to no other", async () => {
    const { key: blueprint } = await scene.register({ settingsSchema: HOOKS });
    const rows = [
      { name: "a", token: "first" },
      { name: "b", token: "second" },
    ];
    const { profile } = await scene.write(
      "saveProfile",
      { blueprint, values: { set: { targets: rows } } },
      "profile { values }",
    );
    const moved = { targets: profile.values.targets.toReversed() };
    await scene.write("saveProfile", { blueprint, values: { set: moved } });
    expect(await scene.config({ blueprint }, "values valuesWithSecrets")).toEqual({
      values: moved,
      valuesWithSecrets: { targets: rows.toReversed() },
    });

    for (const [key, set, path] of [
      ["other", { apiKey: moved.targets[0].token }, "/values/apiKey"],
      ["default", { url: moved.targets[0].token }, "/values/url"],
      ["default", { apiKey: { $secret: "made-up" } }, "/values/apiKey"],
    ]) {
      expect(await scene.refusal("saveProfile", { blueprint, key, values: { set } })).toMatchObject({
        code: "INVALID_VALUE",
        path,
      });
    }
  });

  it("stays secret through a rollback, until a later version says that it is none", async () => {
    const plain = objectOf({ pin: text });
    const { key: blueprint } = await scene.register({ settingsSchema: plain });
    const save = async () =>
      (
        await scene.write(
          "saveProfile",
          { blueprint, values: { set: { pin: "1234" } } },
          "profile { values }",
        )
      ).profile.values;

    expect(await save()).toEqual({ pin: "1234" });
    await scene.register({ key: blueprint, settingsSchema: objectOf({ pin: secret() }) });
    await scene.register({ key: blueprint, settingsSchema: plain, makeCurrent: true });
    expect(await save()).toEqual({ pin: placeholder });
    const proposal = await scene.propose({}, [
      "saveProfile",
      { blueprint, values: { set: { pin: "5678" } } },
    ]);
    const { revision } = await scene.write("releaseProposal", { proposal });
    expect(await scene.config({ blueprint }, "values valuesWithSecrets")).toEqual({
      values: { pin: placeholder },
      valuesWithSecrets: { pin: "5678" },
    });
    await scene.write("revert", { revision });
    await scene.register({ key: blueprint, settingsSchema: plain, prompt: "Later." });
    expect(await save()).toEqual({ pin: "1234" });
  });

  it("is encrypted when its field becomes secret, and masked in the past", async () => {
    const task = { project: await scene.project(), task: "t1" };
    const start = await scene.revision();
    const old = await scene.register({
      settingsSchema: objectOf({ pin: text, login: objectOf({ user: text, password: secret() }) }),
    });
    const blueprint = old.key;
    const login = { user: "LATE-user", password: "early" };
    await scene.write("saveProfile", { blueprint, values: { set: { pin: "LATE-1", login } } });
    await scene.write("setTaskOverride", { ...task, values: [{ blueprint, set: { pin: "LATE-2" } }] });
    const { run } = await scene.write("startRun", { ...task, blueprint }, "run { id }");
    expect(JSON.stringify(await commitsSince(start))).toContain("LATE-1");

    const sealedLogin = objectOf({ user: text, password: text }, { writeOnly: true });
    await scene.register({
      key: blueprint,
      settingsSchema: objectOf({ code: secret({ "x-renamed-from": "pin" }), login: sealedLogin }),
    });

    const seen = [
      await commitsSince(start),
      await scene
        .subscribe(
          `subscription { taskUpdated(project: "${task.project}", after: ${start}) { task { override { values } } } }`,
        )
        .next(),
      await scene.query(`{ run(id: "${run.id}") { config { ${CONFIG} } } }`),
      await scene.config({ ...task, blueprint, blueprintVersion: old.version }, CONFIG),
      await scene.reins.sql(
        `select "values" from reins.profiles union all select "values" from reins.overrides`,
      ),
    ];
    expect(JSON.stringify(seen).match(/.{0,80}LATE-.{0,40}/g)).toBeNull();
    expect(await scene.config({ ...task, blueprint }, "valuesWithSecrets")).toEqual({
      valuesWithSecrets: { code: "LATE-2", login },
    });
  });
});
