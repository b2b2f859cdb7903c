export function fieldName(pointer: string): string {
  return pointer.slice(1).replaceAll("/", ".").replaceAll("~1", "/").replaceAll("~0", "~");
}

export function valueText(path: string, value: unknown): string {
  if (path === "/agent") {
    const { blueprintKey, profileKey } = value as { blueprintKey: string; profileKey?: string | null };
    return profileKey ? `${blueprintKey}, profile ${profileKey}` : blueprintKey;
  }
  // A setting keeps its quotes, so that "7" and 7 look different.
  if (typeof value === "string" && !path.startsWith("/values")) return value;
  return JSON.stringify(value).replace(/\{"\$secret":"[^"]*"\}/g, "(secret)");
}
