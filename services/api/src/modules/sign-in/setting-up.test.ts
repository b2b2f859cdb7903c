import { sized, startOidcProvider } from "@reins/testkit";
import { expect, it, onTestFinished } from "vitest";
import { ownScene } from "../../../test/scene.ts";
import { get, outcomeOf, PUBLIC_URL, SignIn } from "../../../test/signing-in.ts";
import { readEnvironment } from "../../environment.ts";

const COMPLETE = {
  REINS_PUBLIC_URL: "https://reins.example/tools/reins",
  REINS_OIDC_ISSUER: "https://id.example",
  REINS_OIDC_CLIENT_ID: "reins",
  REINS_OIDC_CLIENT_SECRET: "secret",
};

async function ownProvider() {
  const provider = await startOidcProvider(PUBLIC_URL);
  onTestFinished(() => provider.stop());
  return provider;
}

it("ends the public URL with a slash, and reads the groups unless told otherwise", () => {
  expect(readEnvironment(COMPLETE).signIn).toMatchObject({ publicUrl: PUBLIC_URL, claim: "groups" });
});

it.each([
  [
    { REINS_OIDC_CLIENT_ID: "", REINS_PUBLIC_URL: "" },
    "also needs REINS_OIDC_CLIENT_ID and REINS_PUBLIC_URL",
  ],
  [{ REINS_OIDC_ISSUER: "" }, "also needs REINS_OIDC_ISSUER."],
  [{ REINS_OIDC_ISSUER: "id.example" }, "REINS_OIDC_ISSUER must look like https://"],
  [{ REINS_OIDC_ISSUER: "http://id.example" }, "Only a provider on localhost may use http"],
  [{ REINS_PUBLIC_URL: "ftp://reins.example" }, "REINS_PUBLIC_URL must look like https://"],
  [{ REINS_PUBLIC_URL: "https://reins.example/#/" }, "REINS_PUBLIC_URL must look like https://"],
  [{ REINS_PUBLIC_URL: "http://reins.example" }, "Put a proxy with TLS in front"],
  [{ REINS_OIDC_ROLES: "ops=ADMIN,staff" }, `"staff", which isn't a value and a role. Write it as in`],
  [{ REINS_OIDC_ROLES: "=ADMIN" }, "isn't a value and a role"],
  [{ REINS_OIDC_ROLES: "ci=DEPLOYER" }, 'the role "DEPLOYER". People sign in as VIEWER, EDITOR or ADMIN'],
])("doesn't start with %j", (env, words) => {
  expect(() => readEnvironment({ ...COMPLETE, ...env })).toThrow(words);
});

it("offers no sign-in without the variables", async () => {
  const { reins } = await ownScene({ env: { REINS_PUBLIC_URL: PUBLIC_URL } });
  expect(await (await get(`${reins.url}/auth/methods`)).json()).toEqual({ oidc: false });
  expect((await new SignIn(reins).start()).status).toBe(404);
});

it("names both issuers when they differ, in the log and to the person, and warns of missing roles", async () => {
  const { env, issuer } = await ownProvider();
  const wrong = `${issuer}/old/..`;
  const { reins } = await ownScene({ env: { ...env, REINS_OIDC_ISSUER: wrong, REINS_OIDC_ROLES: "" } });
  const words = `REINS_OIDC_ISSUER is "${wrong}", but the provider there calls itself "${issuer}"`;
  await expect.poll(() => reins.output()).toContain(JSON.stringify(words).slice(1, -1));
  expect(reins.output()).toContain("REINS_OIDC_ROLES is unset");
  expect(outcomeOf(await new SignIn(reins).start()).message).toContain(words);
});

it("names the variables to check when the provider doesn't accept the secret", async () => {
  const { env } = await ownProvider();
  const { reins } = await ownScene({ env: { ...env, REINS_OIDC_CLIENT_SECRET: "wrong" } });
  expect((await new SignIn(reins).outcome()).message).toContain("REINS_OIDC_CLIENT_SECRET");
});

it("asks for the scopes that it is given, and reads another claim", async () => {
  const { env } = await ownProvider();
  const own = {
    REINS_OIDC_SCOPES: "email",
    REINS_OIDC_CLAIM: "email",
    REINS_OIDC_ROLES: "ada@example.com=ADMIN",
  };
  const { reins } = await ownScene({ env: { ...env, ...own } });
  const { viewer } = await (await new SignIn(reins).finish()).query("{ viewer { name role } }");
  expect(viewer).toEqual({ name: "ada@example.com", role: "ADMIN" });
});

it.each(sized(["down"], ["down", "hangs"]))(
  "stops only new sign-ins during an outage: %s",
  async (outage) => {
    const provider = await ownProvider();
    provider.quirks = { outage };
    const { reins } = await ownScene({ env: provider.env });
    const signIn = new SignIn(reins);
    const unavailable = { error: "UNAVAILABLE", message: expect.stringContaining("Try again later") };
    expect(outcomeOf(await signIn.start())).toMatchObject(unavailable);

    provider.quirks = {};
    const ada = await signIn.finish();
    const answer = await signIn.answer();
    provider.quirks = { outage };
    expect(outcomeOf(await signIn.callback(answer))).toMatchObject(unavailable);
    await ada.write("setGlobalOverride", { model: "opus" });
    expect((await get(`${reins.url}/readyz`)).status).toBe(200);

    provider.quirks = {};
    await signIn.finish();
  },
);
