import assert from "node:assert/strict";
import { launchChromium } from "@reins/testkit";

export interface Server {
  url: string;
  token: string;
}

/** What a server must do however it was installed. Each step needs files or dependencies of its own. */
export async function doMainJob(server: Server): Promise<void> {
  await write(server, `saveProject(input: { key: "shop", name: "Corner shop" })`);
  await write(server, `saveList(input: { project: "shop", key: "checkout" })`);
  await write(
    server,
    `setListOverride(input: { project: "shop", list: "checkout", agent: { blueprint: "worker" }, model: "opus", instructions: "Use pnpm." })`,
  );
  await write(
    server,
    `setTaskOverride(input: { project: "shop", list: "checkout", task: "t1", model: "haiku" })`,
  );

  const answer = await ask<Answer>(
    server,
    `{
      effectiveConfig(project: "shop", task: "t1") { model systemPrompt }
      blueprint(key: "worker") { prompt }
      blueprints { totalCount }
      icons(names: ["bot"]) { name }
    }`,
  );
  assert.equal(answer.blueprints.totalCount, 7);
  assert.deepEqual(answer.icons, [{ name: "bot" }]);
  assert.deepEqual(answer.effectiveConfig, {
    model: "haiku",
    systemPrompt: `${answer.blueprint.prompt}\n\nUse pnpm.`,
  });
  await useInBrowser(server);
}

interface Answer {
  effectiveConfig: unknown;
  blueprint: { prompt: string };
  blueprints: { totalCount: number };
  icons: unknown;
}

async function useInBrowser({ url, token }: Server): Promise<void> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(`${url}/#token=${token}`);
    await page.getByText("Corner shop").filter({ visible: true }).first().waitFor();

    const body = `<!doctype html><script type="module" src="/elements/reins.js"></script>
      <reins-effective-config project="shop" task="t1" token="${token}"></reins-effective-config>`;
    await page.route(`${url}/host`, (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto(`${url}/host`);
    await page.getByText("haiku").filter({ visible: true }).first().waitFor();
  } finally {
    await browser.close();
  }
}

async function write(server: Server, field: string): Promise<void> {
  const { payload } = await ask<{ payload: unknown }>(
    server,
    `mutation { payload: ${field} { errors { message } } }`,
  );
  assert.deepEqual(payload, { errors: [] });
}

async function ask<Data>({ url, token }: Server, query: string): Promise<Data> {
  const response = await fetch(`${url}/graphql`, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${token}` },
    body: JSON.stringify({ query }),
  });
  const { data, errors } = (await response.json()) as { data: Data; errors?: unknown };
  assert.equal(errors, undefined);
  return data;
}
