/** What a prompt says to include a snippet. */
export function includeOf(key: string): string {
  return `{{> ${key}}}`;
}
