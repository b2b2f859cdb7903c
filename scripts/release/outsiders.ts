// The part of the data set that needs another service: a sign-in, and a webhook's deliveries.
import { hash, randomUUID } from "node:crypto";
import { startOidcProvider, startReceiver, visitProvider, type Reins } from "@reins/testkit";
import { until } from "../until.ts";
import { writerFor } from "../writer.ts";

/** Nothing listens here. Each address is taken to the server, as its proxy would. */
const PUBLIC_URL = "https://reins.example/";

export async function storeSignInAndWebhook(reins: Reins): Promise<void> {
  const [provider, receiver] = await Promise.all([startOidcProvider(PUBLIC_URL), startReceiver()]);
  try {
    await reins.restart({ ...provider.env, REINS_WEBHOOK_ALLOW: "127.0.0.1" });
    const write = writerFor(reins);
    await write("saveWebhook", { key: "audit", url: receiver.url, format: "STANDARD", kinds: ["SNIPPET"] });
    await writerFor(reins, await signIn(reins))("saveSnippet", { key: "footer", text: "Thank you." });
    const attempts = "{ webhooks { attempts { status } } }";
    await until("the webhook is called", async () => (await reins.query(attempts)).webhooks[0].attempts[0]);
    // Switched off, so that a later release's tests call nobody.
    await write("saveWebhook", { key: "audit", enabled: false });
  } finally {
    provider.stop();
    await receiver.stop();
  }
}

/** Returns the token of an EDITOR. */
async function signIn({ url }: Reins): Promise<string> {
  const redirect = async (address: string): Promise<string> =>
    (await fetch(address.replace(PUBLIC_URL, `${url}/`), { redirect: "manual" })).headers.get("location") ??
    "";
  const verifier = randomUUID();
  const start = new URLSearchParams({
    challenge: hash("sha256", verifier, "base64url"),
    return_to: PUBLIC_URL,
  });
  const callback = await visitProvider(await redirect(`${PUBLIC_URL}auth/start?${start}`), "ada");
  const code = new URLSearchParams((await redirect(callback.href)).split("?").at(-1)).get("code");
  const response = await fetch(`${url}/auth/token`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ code, verifier }),
  });
  return ((await response.json()) as { token: string }).token;
}
