import type { Logger } from "pino";
import { ReinsError } from "../../core/errors.ts";
import { describeFailure, isDatabaseUnavailable, whyUnavailable } from "../../database/failures.ts";
import type { Services } from "../../graphql/context.ts";
import { ATTEMPT_MINUTES, Attempts, type Attempt } from "./attempt.ts";
import { identify } from "./claims.ts";
import { issueCode } from "./codes.ts";
import type { SignInOptions } from "./options.ts";
import { signInRefused } from "./provider-failures.ts";
import { Provider } from "./provider.ts";

/** Anybody can begin a sign-in, so the same failure is logged only this often. */
const REMINDER_MS = 60_000;

/** The browser's way to the provider and back. Each step gives the address to go to next. */
export class SignInFlow {
  readonly #attempts: Attempts;
  readonly #provider: Provider;
  #logged = { message: "", at: 0 };

  constructor(
    private readonly options: SignInOptions,
    private readonly services: Services,
    private readonly log: Logger,
  ) {
    this.#attempts = new Attempts(options);
    this.#provider = new Provider(options);
  }

  /** Logs what would keep everybody out, before the first person tries. */
  async checkSettings(): Promise<void> {
    if (this.options.roles.length === 0)
      this.log.warn("Nobody can sign in, since REINS_OIDC_ROLES is unset. Set it, as in platform=ADMIN.");
    await this.#provider.discover().catch((error: unknown) => this.#warn(describeFailure(error)));
  }

  async start(challenge: string, returnTo: string): Promise<string> {
    const attempt = this.#attempts.begin(challenge, returnTo);
    return this.#provider
      .authorizationUrl(attempt, this.#attempts.toState(attempt))
      .catch((error: unknown) => this.#failureUrl(attempt, error));
  }

  async finish(answer: URLSearchParams): Promise<string> {
    const attempt = this.#attempts.fromState(answer.get("state") ?? "");
    try {
      if (Date.now() > attempt.expiresAt)
        throw signInRefused(`This sign-in began over ${ATTEMPT_MINUTES} minutes ago. Sign in again.`);
      const identity = identify(await this.#provider.claimsFor(attempt, answer), this.options);
      const code = await issueCode(this.services.store.db, attempt, identity);
      return this.#attempts.returnUrl(attempt, { code });
    } catch (error) {
      return this.#failureUrl(attempt, error);
    }
  }

  #failureUrl(attempt: Attempt, error: unknown): string {
    const failure = isDatabaseUnavailable(error)
      ? new ReinsError("UNAVAILABLE", whyUnavailable(error))
      : error;
    if (!(failure instanceof ReinsError)) throw error;
    this.#warn(failure.message);
    return this.#attempts.returnUrl(attempt, { error: failure.code, message: failure.message });
  }

  #warn(message: string): void {
    if (message === this.#logged.message && Date.now() - this.#logged.at < REMINDER_MS) return;
    this.#logged = { message, at: Date.now() };
    this.log.warn(`Sign-in: ${message}`);
  }
}
