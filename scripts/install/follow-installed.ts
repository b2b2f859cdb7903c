import assert from "node:assert/strict";
import { createClient } from "@reins/client";
import { followTutorial } from "../tutorial/follow.ts";
import { userEnvironment } from "./run.ts";

type ServerVariables = Record<"REINS_URL" | "REINS_TOKEN", string>;

/** Follows the tutorial in a project that has `reins`, and then tries the packed files that it doesn't need. */
export async function followInstalled(
  folder: string,
  more?: (server: ServerVariables) => Promise<void>,
): Promise<void> {
  await followTutorial({
    folder,
    env: userEnvironment(),
    async afterwards(page, consoleLink) {
      const [url = "", token = ""] = consoleLink.split("/#token=");
      const client = createClient({ url, token });
      const answer = await client
        .request(`{ blueprint(key: "planner") { key } icons(names: ["bot"]) { name } }`)
        .finally(() => client.close());
      assert.deepEqual(answer, { blueprint: { key: "planner" }, icons: [{ name: "bot" }] });

      const body = `<!doctype html><script type="module" src="/elements/reins.js"></script>
        <reins-effective-config blueprint="support" token="${token}"></reins-effective-config>`;
      await page.route(`${url}/host`, (route) => route.fulfill({ contentType: "text/html", body }));
      await page.goto(`${url}/host`);
      await page.getByText("haiku").filter({ visible: true }).first().waitFor();

      await more?.({ REINS_URL: url, REINS_TOKEN: token });
    },
  });
}
