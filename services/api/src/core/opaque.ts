/** For node ids and cursors, which clients keep and send back, and never read. */
export function encodeOpaque(type: string, value: string): string {
  return Buffer.from(`${type}:${value}`).toString("base64url");
}

export function decodeOpaque(text: string): { type: string; value: string } | undefined {
  const [, type, value] = /^(\w+):([^\0]*)$/.exec(Buffer.from(text, "base64url").toString()) ?? [];
  return type === undefined || value === undefined ? undefined : { type, value };
}
