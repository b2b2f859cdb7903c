type Name = "token" | "signInExpiry" | "theme";

/** What a browser that denies storage was asked to keep. The console then works until the tab is closed. */
const inMemory = new Map<Name, string | undefined>();

// Two servers can share an origin under different path prefixes.
const keyOf = (name: Name): string => `reins-${name}:${new URL(".", location.href).pathname}`;

export function remembered(name: Name): string | undefined {
  if (inMemory.has(name)) return inMemory.get(name);
  try {
    return localStorage.getItem(keyOf(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: Name, value: string | undefined): void {
  try {
    if (value) localStorage.setItem(keyOf(name), value);
    else localStorage.removeItem(keyOf(name));
  } catch {
    inMemory.set(name, value);
  }
}
