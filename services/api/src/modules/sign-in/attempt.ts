import { randomNonce, randomPKCECodeVerifier } from "openid-client";
import { quote, ReinsError } from "../../core/errors.ts";
import { Keyring } from "../../core/keyring.ts";
import type { SignInOptions } from "./options.ts";

/** How long a person may take at the provider. */
export const ATTEMPT_MINUTES = 15;

/** A sign-in that has begun. Reins stores nothing of it: it travels, encrypted, as the provider's `state`. */
export interface SignInAttempt {
  /** The SHA-256 of the verifier, which only the tab or the command that began it holds. */
  challenge: string;
  returnTo: string;
  nonce: string;
  /** Reins's own verifier, for the provider's code. */
  pkceVerifier: string;
  expiresAt: number;
}

/** The path is fixed, so that no other program on the person's machine can be made to pass a code on. */
const COMMAND_ADDRESS = /^http:\/\/(127\.0\.0\.1|\[::1\]):\d{1,5}\/reins-login$/;

export class SignInAttempts {
  readonly #keyring: Keyring;
  readonly #publicUrl: string;
  readonly #binding: { id: string; owner: string };

  constructor({ issuer, clientSecret, publicUrl }: SignInOptions) {
    // Every replica has the client secret, so any of them can finish what another began.
    this.#keyring = new Keyring([clientSecret]);
    this.#publicUrl = publicUrl;
    this.#binding = { id: issuer, owner: publicUrl };
  }

  begin(challenge: string, returnTo: string): SignInAttempt {
    this.#checkReturnAddress(returnTo);
    if (!/^[\w-]{43}$/.test(challenge)) {
      const message = `This link's challenge isn't a SHA-256 in base64url. ${this.#remedy}`;
      throw new ReinsError("BAD_USER_INPUT", message);
    }
    const expiresAt = Date.now() + ATTEMPT_MINUTES * 60_000;
    return { challenge, returnTo, nonce: randomNonce(), pkceVerifier: randomPKCECodeVerifier(), expiresAt };
  }

  toState(attempt: SignInAttempt): string {
    return Buffer.from(this.#keyring.seal(this.#binding, attempt).ciphertext, "base64").toString("base64url");
  }

  fromState(state: string): SignInAttempt {
    const attempt = this.#decrypt(state);
    // The provider knows the client secret too.
    this.#checkReturnAddress(attempt.returnTo);
    return attempt;
  }

  /** Where the browser takes the outcome. The challenge shows whoever began the attempt that it is theirs. */
  returnUrl({ returnTo, challenge }: SignInAttempt, outcome: Record<string, string>): string {
    const fields = new URLSearchParams({ challenge, ...outcome });
    // A fragment reaches the console without passing through a proxy's log.
    if (returnTo === this.#publicUrl) return `${returnTo}#sign-in?${fields.toString()}`;
    // Another server may have sent the command's browser here, and the command mustn't give that one the code.
    fields.set("server", this.#publicUrl);
    return `${returnTo}?${fields.toString()}`;
  }

  get #remedy(): string {
    return `Sign in at ${this.#publicUrl}, or run reins login.`;
  }

  #decrypt(state: string): SignInAttempt {
    const [keyId = ""] = this.#keyring.keyIds;
    try {
      return this.#keyring.open({ ...this.#binding, keyId, ciphertext: state }) as SignInAttempt;
    } catch {
      const message = `This sign-in didn't begin here: its state isn't one that Reins made. ${this.#remedy}`;
      throw new ReinsError("BAD_USER_INPUT", message);
    }
  }

  #checkReturnAddress(returnTo: string): void {
    if (returnTo === this.#publicUrl || COMMAND_ADDRESS.test(returnTo)) return;
    const message = `A sign-in can't return to ${quote(returnTo)}, only to REINS_PUBLIC_URL or to the command. ${this.#remedy}`;
    throw new ReinsError("BAD_USER_INPUT", message);
  }
}
