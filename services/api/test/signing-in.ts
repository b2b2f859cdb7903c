import { hash, randomUUID } from "node:crypto";
import { startOidcProvider, startReins, visitProvider } from "@reins/testkit";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { Scene } from "./scene.ts";

/** Nothing listens here: the tests take each address to a server themselves, as its proxy would. */
export const PUBLIC_URL = "https://reins.example/tools/reins/";

export const get = (url, headers) => fetch(url, { redirect: "manual", headers });

/** What a redirect back to the console carries. */
export function outcomeOf(response) {
  const [address, fields] = response.headers.get("location").split("#sign-in?");
  expect(address).toBe(PUBLIC_URL);
  return Object.fromEntries(new URLSearchParams(fields));
}

/** One sign-in, whose steps a test can take one by one, and each to any replica. */
export class SignIn {
  verifier = randomUUID();
  challenge = hash("sha256", this.verifier, "base64url");

  constructor(reins, account = "ada") {
    Object.assign(this, { reins, account });
  }

  start(fields, headers) {
    const query = new URLSearchParams({ challenge: this.challenge, return_to: PUBLIC_URL, ...fields });
    return get(`${this.reins.url}/auth/start?${query}`, headers);
  }

  /** The address to which the provider sends the browser back. */
  async answer() {
    return visitProvider((await this.start()).headers.get("location"), this.account);
  }

  callback(answer, reins = this.reins) {
    return get(answer.href.replace(PUBLIC_URL, `${reins.url}/`));
  }

  async outcome() {
    return outcomeOf(await this.callback(await this.answer()));
  }

  async redeem(code, { verifier = this.verifier, reins = this.reins } = {}) {
    const response = await fetch(`${reins.url}/auth/token`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ code, verifier }),
    });
    return response.json();
  }

  /** The server as the person then sees it. */
  async finish() {
    const outcome = await this.outcome();
    expect(outcome).toHaveProperty("code");
    return new Scene(this.reins, (await this.redeem(outcome.code)).token);
  }
}

/** A provider, and a server that signs people in through it, for all the tests of a file. */
export function sceneWithProvider() {
  const scene = new Scene();
  beforeAll(async () => {
    scene.provider = await startOidcProvider(PUBLIC_URL);
    scene.reins = await startReins({ env: scene.provider.env });
  });
  afterEach(() => void (scene.provider.quirks = {}));
  afterAll(async () => {
    await scene.reins?.stop();
    scene.provider?.stop();
  });
  return scene;
}
