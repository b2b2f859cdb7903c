import { LRUCache } from "lru-cache";
import * as oidc from "openid-client";
import { quote, ReinsError } from "../../core/errors.ts";
import type { SignInAttempt } from "./attempt.ts";
import { needsUserInfo, type ClaimSets } from "./claims.ts";
import type { SignInOptions } from "./options.ts";
import { explainAnswer, explainDiscovery, refusesClient } from "./provider-failures.ts";

const TIMEOUT_SECONDS = 10;
const DISCOVERY_KEPT_MS = 60_000;
const USUAL_SCOPES = ["openid", "profile", "email"];

/** The OpenID Connect provider. Each failure of its is a ReinsError that says what to do. */
export class Provider {
  readonly #redirectUri: string;
  /** Callers share one request, and a failure isn't kept. */
  readonly #metadata = new LRUCache<string, oidc.ServerMetadata>({
    max: 1,
    ttl: DISCOVERY_KEPT_MS,
    fetchMethod: () => this.#fetchMetadata(),
  });

  constructor(private readonly options: SignInOptions) {
    this.#redirectUri = `${options.publicUrl}auth/callback`;
  }

  discover(): Promise<oidc.ServerMetadata> {
    return this.#metadata.forceFetch(this.options.issuer);
  }

  async authorizationUrl(
    { nonce, pkceVerifier }: SignInAttempt,
    state: string,
    asksAgain: boolean,
  ): Promise<string> {
    const metadata = await this.discover();
    const { claim, scopes } = this.options;
    // Okta, for one, sends the groups only for a scope of that name. Others refuse a scope that they don't list.
    const offered = metadata.scopes_supported?.includes(claim) ? [claim] : [];
    const parameters = {
      redirect_uri: this.#redirectUri,
      scope: scopes ?? [...new Set([...USUAL_SCOPES, ...offered])].join(" "),
      code_challenge: await oidc.calculatePKCECodeChallenge(pkceVerifier),
      code_challenge_method: "S256",
      nonce,
      state,
      ...(asksAgain && { prompt: "login" }),
    };
    try {
      return oidc.buildAuthorizationUrl(this.#client(metadata), parameters).href;
    } catch (error) {
      // As when a provider behind a proxy gives its addresses without TLS.
      throw explainAnswer(error);
    }
  }

  /** Checks the answer that the browser has brought back, and asks the provider whom it stands for. */
  async claimsFor(attempt: SignInAttempt, answer: URLSearchParams): Promise<ClaimSets> {
    const metadata = await this.discover();
    try {
      const tokens = await this.#exchangeCode(metadata, attempt, answer);
      const idToken = tokens.claims() as oidc.IDToken;
      if (!metadata.userinfo_endpoint || !needsUserInfo(idToken, this.options.claim)) return [idToken];
      return [idToken, await oidc.fetchUserInfo(this.#client(metadata), tokens.access_token, idToken.sub)];
    } catch (error) {
      throw explainAnswer(error);
    }
  }

  /**
   * Discovery doesn't say how this client must send its secret. Google takes it from openid-client only in the
   * body, and a provider that goes by the standard's default only in a header. So both are tried.
   */
  #exchangeCode(
    metadata: oidc.ServerMetadata,
    { nonce, pkceVerifier }: SignInAttempt,
    answer: URLSearchParams,
  ): ReturnType<typeof oidc.authorizationCodeGrant> {
    const { clientSecret } = this.options;
    const url = new URL(`${this.#redirectUri}?${answer.toString()}`);
    // The state has been checked by decrypting it.
    const checks = {
      expectedState: answer.get("state") ?? "",
      expectedNonce: nonce,
      pkceCodeVerifier: pkceVerifier,
    };
    const exchange = (authentication: oidc.ClientAuth): ReturnType<typeof oidc.authorizationCodeGrant> =>
      oidc.authorizationCodeGrant(this.#client(metadata, authentication), url, checks);
    return exchange(oidc.ClientSecretPost(clientSecret)).catch((error: unknown) => {
      if (!refusesClient(error)) throw error;
      return exchange(oidc.ClientSecretBasic(clientSecret));
    });
  }

  /** A new one has no signing keys yet, so a key that the provider has just begun to use is always found. */
  #client(metadata: oidc.ServerMetadata, authentication?: oidc.ClientAuth): oidc.Configuration {
    const client = new oidc.Configuration(metadata, this.options.clientId, undefined, authentication);
    client.timeout = TIMEOUT_SECONDS;
    for (const extend of this.#extensions) extend(client);
    return client;
  }

  /** The first checks the ID token's signature. An issuer without TLS is on loopback. */
  get #extensions(): ((client: oidc.Configuration) => void)[] {
    const hasTls = new URL(this.options.issuer).protocol === "https:";
    return [oidc.enableNonRepudiationChecks, ...(hasTls ? [] : [oidc.allowInsecureRequests])];
  }

  async #fetchMetadata(): Promise<oidc.ServerMetadata> {
    const { issuer, clientId } = this.options;
    // Given the whole address, the library leaves it to us to compare the issuers. It would let Entra ID's
    // "common" pass, through which the people of any organisation can sign in.
    const url = new URL(`${withoutSlash(issuer)}/.well-known/openid-configuration`);
    const client = await oidc
      .discovery(url, clientId, undefined, undefined, { timeout: TIMEOUT_SECONDS, execute: this.#extensions })
      .catch((error: unknown) => Promise.reject(explainDiscovery(error, url)));
    const metadata = client.serverMetadata();
    if (withoutSlash(metadata.issuer) === withoutSlash(issuer)) return metadata;
    throw new ReinsError(
      "UNAVAILABLE",
      `REINS_OIDC_ISSUER is ${quote(issuer)}, but the provider there calls itself ${quote(metadata.issuer)}. Set the variable to the provider's own issuer, or change the provider's.`,
    );
  }
}

function withoutSlash(url: string): string {
  return url.replace(/\/$/, "");
}
