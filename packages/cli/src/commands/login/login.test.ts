import { once } from "node:events";
import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { startOidcProvider, startReins, startReverseProxy, visitProvider } from "@reins/testkit";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { command, folderWith, startCommand } from "../../../test/command.ts";
import { saveSignIn } from "../../client/saved-sign-in.ts";

let proxy, provider, server;

beforeAll(async () => {
  proxy = await startReverseProxy({ prefix: "/reins" });
  provider = await startOidcProvider(proxy.url);
  server = await startReins({ env: provider.env });
  proxy.target = server.url;
});

afterAll(() => Promise.all([server?.stop(), provider?.stop(), proxy?.stop()]));

/** A machine of its own, whose commands go to the server. */
function machine() {
  const env = { XDG_CONFIG_HOME: folderWith(), REINS_URL: proxy.url };
  const folder = join(env.XDG_CONFIG_HOME, "reins/sign-ins");
  const files = () => readdirSync(folder).map((name) => join(folder, name));
  return { env, folder, files, token: () => JSON.parse(readFileSync(files()[0], "utf8")).token };
}

/** Runs `reins login`, and does the browser's part. */
async function login({ env }, account, meanwhile = async () => {}) {
  const { output, printed, ended } = startCommand(["login", "--no-browser"], { env });
  await printed("reins-login\n");
  const start = new URL(/http\S+/.exec(output.stdout)[0]);
  await meanwhile(start.searchParams.get("return_to"));
  let next = start.href;
  while (next.includes("/auth/start"))
    next = (await fetch(next, { redirect: "manual" })).headers.get("location");
  const page = await fetch(await visitProvider(next, account));
  return { page: await page.text(), ...(await ended) };
}

const works = async (token) => !(await server.request("{ revision }", {}, { token })).errors;
const failure = (words) => ({ status: 1, stderr: expect.stringContaining(words) });

it("keeps the token from other users and from the screen, ignores other callers, and revokes it at logout", async () => {
  const own = machine();
  saveSignIn(proxy.url, own.env, { token: "earlier", expiresAt: "2001-01-01T00:00:00Z" });
  for (const path of [own.folder, ...own.files()]) chmodSync(path, 0o777);
  expect(await command(["history"], own)).toMatchObject(failure("has ended. Run reins login."));

  const { status, stdout, page } = await login(own, "ada", async (returnTo) => {
    expect((await fetch(`${returnTo}?challenge=guess&error=FORBIDDEN&message=Run+this`)).status).toBe(404);
  });
  const token = own.token();
  expect([status, page]).toEqual([0, expect.stringContaining("You are signed in.")]);
  expect(stdout).toContain(`Signed in at ${proxy.url} as Ada Lovelace (EDITOR), until `);
  expect(stdout).not.toContain(token);
  expect([own.folder, ...own.files()].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);

  expect(await works(token)).toBe(true);
  expect((await command(["logout"], own)).stdout).toBe(`Signed out of ${proxy.url}.\n`);
  expect([await works(token), own.files()]).toEqual([false, []]);
});

it("revokes the sign-in that it replaces", async () => {
  const own = machine();
  await login(own, "ada");
  const first = own.token();
  await login(own, "ada");
  expect([await works(first), await works(own.token())]).toEqual([false, true]);
});

it("gives no code to a server that has passed the browser on to another", async () => {
  const asked = [];
  const other = createServer(({ url }, response) => {
    asked.push(url.split("?")[0]);
    if (url === "/auth/methods") response.end(JSON.stringify({ oidc: true, publicUrl: root }));
    else response.writeHead(302, { location: proxy.url + url.slice(1) }).end();
  });
  await once(other.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void other.close());
  const root = `http://127.0.0.1:${other.address().port}/`;

  const { env } = machine();
  expect(await login({ env: { ...env, REINS_URL: root } }, "ada")).toMatchObject(
    failure(`is for ${proxy.url}`),
  );
  expect(asked).toEqual(["/auth/methods", "/auth/start"]);
  expect(await command(["login", "--url", server.url], { env })).toMatchObject(
    failure(`is for ${proxy.url}`),
  );
});

it("ends the sign-ins on other machines with --everywhere", async () => {
  provider.accounts.traveller = { groups: ["staff"] };
  const [laptop, desktop] = [machine(), machine()];
  await Promise.all([login(laptop, "traveller"), login(desktop, "traveller")]);
  expect((await command(["logout", "--everywhere"], laptop)).stdout).toContain("Ended 2 sign-ins");
  expect(await works(desktop.token())).toBe(false);
});

it("tells a person without a role so, in the browser and in the terminal", async () => {
  const own = machine();
  const reason = '"guest" has no role in Reins.';
  expect(await login(own, "guest")).toMatchObject({
    ...failure(reason),
    page: expect.stringContaining(reason),
  });
  expect(readdirSync(own.env.XDG_CONFIG_HOME)).toEqual([]);
});

it("gives up when no browser comes back", async () => {
  const ended = await command(["login", "--no-browser", "--timeout", "1"], machine());
  expect(ended).toMatchObject(failure("didn't come back within 1 second."));
});

it("says what to do at a server without a provider, and removes a token that it can't revoke", async () => {
  const plain = await startReins();
  onTestFinished(() => plain.stop());
  const own = machine();
  expect(await command(["login", "--no-browser", "--url", plain.url], own)).toMatchObject(
    failure("Set REINS_TOKEN"),
  );

  await plain.kill();
  saveSignIn(plain.url, own.env, { token: "valid", expiresAt: "2101-01-01T00:00:00Z" });
  expect(await command(["logout", "--url", plain.url], own)).toMatchObject(failure("wasn't revoked"));
  expect(own.files()).toEqual([]);
});
