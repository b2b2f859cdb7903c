/** Gives a new token, or nothing once the person has no access any more. */
export type GetToken = () => string | null | undefined | Promise<string | null | undefined>;

const TIMEOUT_MS = 30_000;

/** A token that a host replaces when asked. However many requests find it spent, the host is asked once. */
export class RenewingToken {
  current: string;
  /** Whether the host's last answer was an error, which may pass. */
  failed = false;
  readonly #getToken: GetToken;
  #asking?: Promise<void>;

  constructor(first: string, getToken: GetToken) {
    this.current = first;
    this.#getToken = getToken;
  }

  /** Whether there is now another token than this one. */
  async replace(expired: string): Promise<boolean> {
    if (this.current === expired)
      await (this.#asking ??= this.#ask().finally(() => (this.#asking = undefined)));
    return this.current !== expired;
  }

  async #ask(): Promise<void> {
    try {
      const timeout = new Promise<never>((_, reject) =>
        setTimeout(reject, TIMEOUT_MS, new Error("No answer.")),
      );
      const token = await Promise.race([timeout, (async () => this.#getToken())()]);
      this.current = token?.trim() || this.current;
      this.failed = false;
    } catch (error) {
      this.failed = true;
      console.error("Reins got no token from getToken.", error);
    }
  }
}

/**
 * How long a token may be used before the next is fetched: until its last quarter or its last minute. With
 * hardly any time left, this computer's clock is probably ahead, and only a refusal can be trusted.
 */
export function renewalDelay(expiresAt: string | null): number | undefined {
  const left = Date.parse(expiresAt ?? "") - Date.now();
  // A longer timer would fire at once.
  if (left > 2_000 && left < 2 ** 31) return Math.max(left * 0.75, left - 60_000);
}
