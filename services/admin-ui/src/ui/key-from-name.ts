const MAX_KEY_LENGTH = 200;

/** The key to suggest for a name, such as `quick-fixes` for "Quick fixes". */
export function keyFromName(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return (words?.join("-") ?? name.trim()).slice(0, MAX_KEY_LENGTH);
}
