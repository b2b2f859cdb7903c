import { describe, expect, it } from "vitest";
import { get, outcomeOf, PUBLIC_URL, sceneWithProvider, SignIn } from "../../../test/signing-in.ts";
import { readEnvironment } from "../../environment.ts";
import { SignInAttempts } from "./attempt.ts";

const scene = sceneWithProvider();
const attempt = (account) => new SignIn(scene.reins, account);
const saying = (error, words) => ({ error, message: expect.stringContaining(words) });
const refusal = (error, words) => ({ challenge: expect.any(String), ...saying(error, words) });

async function expectPlainRefusal(response, words) {
  const { status, headers } = response;
  expect([status, headers.get("location"), headers.get("content-type")]).toEqual([
    400,
    null,
    "text/plain; charset=utf-8",
  ]);
  expect(await response.text()).toContain(words);
}

describe("the start", () => {
  it("asks for a code with PKCE, state and nonce, at the public address whatever the headers say", async () => {
    const response = await attempt().start(
      {},
      { "x-forwarded-host": "other.example", "x-forwarded-proto": "http" },
    );
    expect(Object.fromEntries(new URL(response.headers.get("location")).searchParams)).toEqual({
      client_id: "reins-client",
      response_type: "code",
      redirect_uri: `${PUBLIC_URL}auth/callback`,
      scope: "openid profile email groups",
      code_challenge: expect.any(String),
      code_challenge_method: "S256",
      state: expect.any(String),
      nonce: expect.any(String),
    });
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "cache-control": "no-store",
      "referrer-policy": "no-referrer",
    });
    expect(response.headers.has("set-cookie")).toBe(false);
  });

  it.each([
    "https://other.example/tools/reins/",
    "https://reins.example.other.example/tools/reins/",
    "https://reins.example@other.example/tools/reins/",
    "https://reins.example:8443/tools/reins/",
    "http://reins.example/tools/reins/",
    "https://reins.example/tools/reins-other/",
    "https://reins.example/tools/reins/../other/",
    "//other.example/",
    "javascript:alert(1)",
    "http://127.0.0.1.other.example:8000/reins-login",
    "http://127.0.0.1:8000@other.example/reins-login",
    "http://127.0.0.1:8000/redirect?to=/reins-login",
    "http://127.0.0.1:8000/reins-login\n",
    "",
  ])("refuses to return to %j", async (address) => {
    await expectPlainRefusal(await attempt().start({ return_to: address }), "can't return to");
  });

  it("refuses to begin without a challenge", async () => {
    await expectPlainRefusal(await attempt().start({ challenge: "" }), "challenge");
  });
});

describe("the provider's answer", () => {
  it("is refused with a state that Reins didn't make, or none", async () => {
    const answer = await attempt().answer();
    const state = answer.searchParams.get("state");
    for (const wrong of [
      `${state.slice(0, 60)}${state[60] === "A" ? "B" : "A"}${state.slice(61)}`,
      "x",
      "",
    ]) {
      answer.searchParams.set("state", wrong);
      await expectPlainRefusal(await attempt().callback(answer), "didn't begin here");
    }
    await expectPlainRefusal(await get(`${scene.reins.url}/auth/callback`), "didn't begin here");
  });

  it("is refused with the state of another sign-in", async () => {
    const [stolen, own] = [await attempt().answer(), await attempt().answer()];
    stolen.searchParams.set("state", own.searchParams.get("state"));
    expect(outcomeOf(await attempt().callback(stolen))).toEqual(refusal("UNAUTHENTICATED", "invalid_grant"));
  });

  it("is refused with a state that is too old, or that leads to another site", async () => {
    const attempts = new SignInAttempts(readEnvironment(scene.provider.env).signIn);
    const answer = await attempt().answer();
    const begun = attempts.fromState(answer.searchParams.get("state"));
    const callbackWith = (changed) => {
      answer.searchParams.set("state", attempts.toState({ ...begun, ...changed }));
      return attempt().callback(answer);
    };
    expect(outcomeOf(await callbackWith({ expiresAt: 0 }))).toEqual(
      refusal("UNAUTHENTICATED", "minutes ago"),
    );
    await expectPlainRefusal(await callbackWith({ returnTo: "https://other.example/" }), "can't return to");
  });

  it("is refused when its address names another issuer", async () => {
    const answer = await attempt().answer();
    answer.searchParams.set("iss", "https://other.example");
    expect(outcomeOf(await attempt().callback(answer))).toEqual(refusal("UNAUTHENTICATED", '"iss"'));
  });

  it.each([
    ['"nonce"', { idTokenClaims: { nonce: "another" } }],
    ['"iss"', { idTokenClaims: { iss: "https://other.example" } }],
    ['"aud"', { idTokenClaims: { aud: "another-client" } }],
    ['"exp"', { idTokenClaims: { exp: 1_000_000_000 } }],
    ['"sub"', { idTokenClaims: { sub: "not whom userinfo describes" } }],
    ["signature", { signsWithOtherKey: true }],
  ])("is refused with a wrong %s in the ID token", async (words, quirks) => {
    scene.provider.quirks = quirks;
    expect(await attempt().outcome()).toEqual(refusal("UNAUTHENTICATED", words));
  });

  it.each([
    [{}, "invalid_grant"],
    [{ acceptsCodesTwice: true, idTokenClaims: { name: "Ada", groups: ["staff"] } }, "finished already"],
  ])("works only once, at a provider with %j", async (quirks, words) => {
    scene.provider.quirks = quirks;
    const signIn = attempt();
    const answer = await signIn.answer();
    expect(await signIn.redeem(outcomeOf(await signIn.callback(answer)).code)).toHaveProperty("token");
    expect(outcomeOf(await signIn.callback(answer))).toEqual(refusal("UNAUTHENTICATED", words));
  });

  it("says why the provider turned a person away", async () => {
    expect(await attempt("nobody").outcome()).toEqual(
      refusal("UNAUTHENTICATED", "access_denied: No such account"),
    );
  });

  it("gives a person without a role the reason, and no code", async () => {
    expect(await attempt("guest").outcome()).toEqual(refusal("FORBIDDEN", 'claim "groups" holds "visitors"'));
  });

  it("is fetched with the secret in a header from a provider that takes it only there", async () => {
    scene.provider.quirks = { needsSecretInHeader: true, idTokenClaims: { name: "Ada", groups: ["staff"] } };
    expect(await attempt().outcome()).toHaveProperty("code");
  });
});

describe("Reins's own code", () => {
  it("works once, and is in no log, like the verifier and the token", async () => {
    const signIn = attempt();
    const { code } = await signIn.outcome();
    const { token } = await signIn.redeem(code);
    expect(token).toMatch(/^reins_/);
    expect(await signIn.redeem(code)).toEqual(saying("UNAUTHENTICATED", "has been used"));
    for (const secret of [code, token, signIn.verifier, scene.provider.env.REINS_OIDC_CLIENT_SECRET])
      expect(scene.reins.output()).not.toContain(secret);
  });

  it("is of no use after a wrong verifier", async () => {
    const signIn = attempt();
    const { code, challenge } = await signIn.outcome();
    expect(await signIn.redeem(code, { verifier: challenge })).toEqual(saying("UNAUTHENTICATED", "verifier"));
    expect(await signIn.redeem(code)).toEqual(saying("UNAUTHENTICATED", "has been used"));
  });

  it.each(["", "{", "null", '{"code":["a"],"verifier":1}', `"${"x".repeat(5000)}"`])(
    "must come as JSON (%#)",
    async (body) => {
      const headers = { "content-type": "application/json" };
      const response = await fetch(`${scene.reins.url}/auth/token`, { method: "POST", headers, body });
      expect([response.status, await response.json()]).toEqual([400, saying("BAD_USER_INPUT", "Send JSON")]);
    },
  );
});
