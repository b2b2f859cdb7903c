import ipaddr from "ipaddr.js";

// Which addresses a webhook may reach. Nothing here connects, or looks up a name.

type Address = ipaddr.IPv4 | ipaddr.IPv6;

export type AddressRange = [first: Address, prefixBits: number];

const GLOBAL_UNICAST = ipaddr.parseCIDR("2000::/3");

/** Only in the usual spelling: ipaddr.js would take 010.1 too, and read it as octal. */
function isAddress(text: string): boolean {
  return ipaddr.IPv4.isValidFourPartDecimal(text) || ipaddr.IPv6.isValid(text);
}

/** Takes `10.0.0.5` or `10.0.0.0/8`, and gives null for anything else. */
export function parseRange(text: string): AddressRange | null {
  const [address = "", bits] = text.split("/");
  if (!isAddress(address) || (bits !== undefined && !ipaddr.isValidCIDR(text))) return null;
  if (bits !== undefined) return ipaddr.parseCIDR(text);
  const only = reached(address);
  return [only, only.kind() === "ipv4" ? 32 : 128];
}

export function mayConnectTo(address: string, allowed: readonly AddressRange[]): boolean {
  const target = reached(address);
  const isIn = ([first, bits]: AddressRange): boolean =>
    first.kind() === target.kind() && target.match(first, bits);
  const isPublic = target.range() === "unicast" && (target.kind() === "ipv4" || isIn(GLOBAL_UNICAST));
  return isPublic || allowed.some(isIn);
}

/** An IPv6 address that only wraps an IPv4 one, as NAT64's do, counts as that. */
function reached(text: string): Address {
  const address = ipaddr.process(text);
  return address.range() === "rfc6052" ? ipaddr.fromByteArray(address.toByteArray().slice(12)) : address;
}

/** The address that a URL names in place of a host, if it does. */
export function literalAddress({ hostname }: URL): string | null {
  const address = hostname.replace(/^\[|\]$/g, "");
  return isAddress(address) ? address : null;
}

export function notPublic(address: string): string {
  return `${address} is a loopback, private or otherwise reserved address. To let webhooks reach it, add it to the server's REINS_WEBHOOK_ALLOW.`;
}
