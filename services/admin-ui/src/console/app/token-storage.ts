// Two servers can share an origin under different path prefixes.
const storageKey = `reins-token:${new URL(".", location.href).pathname}`;

/** Takes a token from `#token=…`, and removes it from the address bar and the history. */
export function takeTokenFromAddress(): string | undefined {
  const encoded = /^#token=(.+)$/.exec(location.hash)?.[1];
  if (!encoded) return undefined;
  history.replaceState(null, "", "#/");
  return attempt(() => decodeURIComponent(encoded)) ?? encoded;
}

export function rememberedToken(): string | undefined {
  return attempt(() => localStorage.getItem(storageKey)) ?? undefined;
}

export function rememberToken(token: string | undefined): void {
  attempt(() => (token ? localStorage.setItem(storageKey, token) : localStorage.removeItem(storageKey)));
}

/** A browser may deny storage, and the console then works until the tab is closed. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
