import { describe, expect, it } from "vitest";
import { refusal, runBeside } from "../../../test/backups.ts";
import { endsWith, objectOf, ownScene } from "../../../test/scene.ts";
import { isThorough } from "../../../test/short-form.ts";

const placeholder = { $secret: expect.any(String) };
const settingsSchema = objectOf({ apiKey: { type: "string", writeOnly: true } });

describe("the secret key", () => {
  if (isThorough)
    it("can be rotated, and one that is lost costs only the secrets", async () => {
      const own = await ownScene({ env: { REINS_SECRET_KEY: "old" } });
      const { key: blueprint } = await own.register({ settingsSchema });
      await own.write("saveProfile", { blueprint, values: { set: { apiKey: "12345678" } } });

      await own.reins.restart({ REINS_SECRET_KEY: "new" });
      expect(own.reins.output()).toContain("lacks the key of 1 of the stored secrets");
      await expect(own.config({ blueprint }, "valuesWithSecrets")).rejects.toMatchObject(
        endsWith("NO_SECRET_KEY"),
      );
      expect(await own.config({ blueprint }, "values")).toEqual({ values: { apiKey: placeholder } });
      const start = { project: await own.project(), task: "t1", blueprint };
      expect(await own.refusal("startRun", start)).toMatchObject({ code: "NO_SECRET_KEY" });

      await own.write("saveProfile", { blueprint, key: "later", values: { set: { apiKey: "87654321" } } });
      await own.reins.kill();
      expect(await runBeside(own, ["rekey"], { REINS_SECRET_KEY: "newer, new" })).toMatchObject(
        refusal("lacks the key of 1 of"),
      );

      await own.reins.restart({ REINS_SECRET_KEY: "newer, old" });
      expect(await own.config({ blueprint, profile: "later" }, "valuesWithSecrets")).toEqual({
        valuesWithSecrets: { apiKey: "87654321" },
      });
      expect(await own.config({ blueprint }, "valuesWithSecrets")).toEqual({
        valuesWithSecrets: { apiKey: "12345678" },
      });
    });

  it("is generated for the embedded database, and demanded on PostgreSQL", async () => {
    const own = await ownScene();
    const { key: blueprint } = await own.register({ settingsSchema });
    const input = { blueprint, values: { set: { apiKey: "12345678" } } };
    if (own.reins.databaseUrl) {
      expect(await own.refusal("saveProfile", input)).toMatchObject({
        code: "NO_SECRET_KEY",
        message: expect.stringContaining("REINS_SECRET_KEY"),
      });
    } else {
      await own.write("saveProfile", input);
      await own.reins.restart({ REINS_SECRET_KEY: "one of our own" });
      expect(await own.config({ blueprint }, "valuesWithSecrets")).toEqual({
        valuesWithSecrets: { apiKey: "12345678" },
      });
    }
  });
});
