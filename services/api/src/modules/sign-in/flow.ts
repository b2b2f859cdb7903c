import type { Logger } from "pino";
import { unauthenticated } from "../../core/access.ts";
import { ReinsError } from "../../core/errors.ts";
import { describeFailure, isDatabaseUnavailable, whyUnavailable } from "../../database/failures.ts";
import type { Services } from "../../graphql/context.ts";
import { ATTEMPT_MINUTES, SignInAttempts, type SignInAttempt } from "./attempt.ts";
import { identify } from "./claims.ts";
import { issueCode } from "./codes.ts";
import type { SignInOptions } from "./options.ts";
import { Provider } from "./provider.ts";

/** Anybody can make a sign-in fail, so only so many different failures are logged in a minute. */
const FAILURES_LOGGED = 20;

/** The browser's way to the provider and back. Each step gives the address to go to next. */
export class SignInFlow {
  readonly #attempts: SignInAttempts;
  readonly #provider: Provider;
  #logged = { minute: 0, messages: new Set<string>() };

  constructor(
    private readonly options: SignInOptions,
    private readonly services: Services,
    private readonly log: Logger,
  ) {
    this.#attempts = new SignInAttempts(options);
    this.#provider = new Provider(options);
  }

  /** Logs what would keep everybody out, before the first person tries. */
  async checkSettings(): Promise<void> {
    if (this.options.roles.length === 0)
      this.log.warn("Nobody can sign in, since REINS_OIDC_ROLES is unset. Set it, as in platform=ADMIN.");
    await this.#provider.discover().catch((error: unknown) => this.logFailure(describeFailure(error)));
  }

  /** With `asksAgain`, the provider asks who they are although it remembers them. */
  async start(challenge: string, returnTo: string, asksAgain: boolean): Promise<string> {
    const attempt = this.#attempts.begin(challenge, returnTo);
    return this.#provider
      .authorizationUrl(attempt, this.#attempts.toState(attempt), asksAgain)
      .catch((error: unknown) => this.#failureUrl(attempt, error));
  }

  async finish(answer: URLSearchParams): Promise<string> {
    const attempt = this.#attempts.fromState(answer.get("state") ?? "");
    try {
      if (Date.now() > attempt.expiresAt)
        throw unauthenticated(`This sign-in began over ${ATTEMPT_MINUTES} minutes ago. Sign in again.`);
      const identity = identify(await this.#provider.claimsFor(attempt, answer), this.options);
      const code = await issueCode(this.services.store.db, attempt, identity);
      return this.#attempts.returnUrl(attempt, { code });
    } catch (error) {
      return this.#failureUrl(attempt, error);
    }
  }

  #failureUrl(attempt: SignInAttempt, error: unknown): string {
    const failure = isDatabaseUnavailable(error)
      ? new ReinsError("UNAVAILABLE", whyUnavailable(error))
      : error;
    if (!(failure instanceof ReinsError)) throw error;
    this.logFailure(failure.message);
    return this.#attempts.returnUrl(attempt, { error: failure.code, message: failure.message });
  }

  logFailure(message: string): void {
    const minute = Math.floor(Date.now() / 60_000);
    if (minute !== this.#logged.minute) this.#logged = { minute, messages: new Set() };
    const { messages } = this.#logged;
    if (messages.has(message) || messages.size >= FAILURES_LOGGED) return;
    messages.add(message);
    this.log.warn(`Sign-in: ${message}`);
  }
}
