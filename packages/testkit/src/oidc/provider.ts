import { generateKeyPairSync, type KeyObject } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Configuration, KoaContextWithOIDC, Provider } from "oidc-provider";

type Claims = Record<string, unknown>;

const CLIENT_ID = "reins-client";
const CLIENT_SECRET = "a secret: 100% for tests+";
const KEY_ID = "key";

const SIGN_IN_PAGE = `<!doctype html><html lang="en"><title>Provider</title>
  <form method="post"><label>Account <input name="account"></label><button>Continue</button></form>`;

/** The ways in which a test can make the provider misbehave, or behave like another. */
export interface Quirks {
  /** Put into the ID token, over what is there. Otherwise it names only the account, and userinfo has the rest. */
  idTokenClaims?: Claims;
  signsWithOtherKey?: boolean;
  acceptsCodesTwice?: boolean;
  needsSecretInHeader?: boolean;
  /** Drops every connection, or leaves it without an answer. */
  outage?: "down" | "hangs";
}

export interface OidcProvider {
  issuer: string;
  /** The variables with which a server signs people in here. */
  env: Record<string, string>;
  /** Each account's claims. Any other name is turned away. */
  accounts: Record<string, Claims>;
  quirks: Quirks;
  stop(): void;
}

let keys: KeyObject[] | undefined;
const newKey = (): KeyObject => generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey;

/** Starts `oidc-provider` on loopback, with one client: the Reins at `publicUrl`, which ends with a slash. */
export async function startOidcProvider(publicUrl: string): Promise<OidcProvider> {
  const { Provider } = await import("oidc-provider");
  const [key, otherKey] = (keys ??= [newKey(), newKey()]) as [KeyObject, KeyObject];
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const controls: OidcProvider = {
    issuer,
    env: {
      REINS_PUBLIC_URL: publicUrl,
      REINS_OIDC_ISSUER: issuer,
      REINS_OIDC_CLIENT_ID: CLIENT_ID,
      REINS_OIDC_CLIENT_SECRET: CLIENT_SECRET,
      REINS_OIDC_ROLES: "platform=ADMIN,support=EDITOR,staff=VIEWER",
    },
    accounts: {
      ada: {
        name: "Ada Lovelace",
        email: "ada@example.com",
        email_verified: true,
        groups: ["staff", "support"],
      },
      guest: { name: "A guest", preferred_username: "guest", groups: ["visitors"] },
    },
    quirks: {},
    stop: () => server.close().closeAllConnections(),
  };

  const provider = new Provider(issuer, configuration(publicUrl, key, controls));
  const issued = new Map<unknown, unknown>();
  provider.use(async (context, next) => {
    await next();
    if (context.path !== "/token") return;
    const { idTokenClaims, signsWithOtherKey, acceptsCodesTwice, needsSecretInHeader } = controls.quirks;
    const { code, client_secret: secretInBody } = (context as KoaContextWithOIDC).oidc.params ?? {};
    if (context.status === 200) {
      const tokens = context.body as { id_token: string };
      tokens.id_token = await signAgain(tokens.id_token, idTokenClaims, signsWithOtherKey ? otherKey : key);
      issued.set(code, tokens);
    }
    if (needsSecretInHeader && secretInBody) {
      Object.assign(context, { status: 401, body: { error: "invalid_client" } });
    } else if ((acceptsCodesTwice || needsSecretInHeader) && issued.has(code)) {
      Object.assign(context, { status: 200, body: issued.get(code) });
    }
  });

  const answer = provider.callback();
  server.on("request", (request, response) => {
    const { outage } = controls.quirks;
    if (outage === "down") request.socket.destroy();
    if (outage) return;
    if (request.url?.startsWith("/interaction/")) void askWho(provider, controls, request, response);
    else void answer(request, response);
  });
  return controls;
}

function configuration(publicUrl: string, key: KeyObject, { accounts }: OidcProvider): Configuration {
  return {
    clients: [
      { client_id: CLIENT_ID, client_secret: CLIENT_SECRET, redirect_uris: [`${publicUrl}auth/callback`] },
    ],
    jwks: { keys: [{ ...key.export({ format: "jwk" }), kid: KEY_ID }] },
    claims: {
      profile: ["name", "preferred_username"],
      email: ["email", "email_verified"],
      groups: ["groups"],
    },
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ ...accounts[sub], sub }) }),
    pkce: { required: () => true },
    cookies: { keys: ["a key for the tests"] },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    // The library's own pages load a font from the internet.
    features: { devInteractions: { enabled: false } },
    renderError: (context, error) => void (context.body = error),
  };
}

/** The provider's page: it asks for an account's name, and no password. */
async function askWho(
  provider: Provider,
  { accounts }: OidcProvider,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method === "GET") return void response.setHeader("content-type", "text/html").end(SIGN_IN_PAGE);
  const accountId = new URLSearchParams(await text(request)).get("account") ?? "";
  if (!(accountId in accounts)) {
    const refusal = { error: "access_denied", error_description: "No such account" };
    return provider.interactionFinished(request, response, refusal);
  }
  const { params } = await provider.interactionDetails(request, response);
  const grant = new provider.Grant({ accountId, clientId: CLIENT_ID });
  grant.addOIDCScope(String(params.scope));
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

async function signAgain(idToken: string, claims: Claims | undefined, key: KeyObject): Promise<string> {
  const { decodeJwt, SignJWT } = await import("jose");
  return new SignJWT({ ...decodeJwt(idToken), ...claims })
    .setProtectedHeader({ alg: "RS256", kid: KEY_ID })
    .sign(key);
}
