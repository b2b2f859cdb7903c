/** The Fetch Standard's "bad ports", which belong to other protocols: https://fetch.spec.whatwg.org/#port-blocking */
const BLOCKED_PORTS = [
  1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95, 101, 102, 103, 104,
  109, 110, 111, 113, 115, 117, 119, 123, 135, 137, 139, 143, 161, 179, 389, 427, 465, 512, 513, 514, 515,
  526, 530, 531, 532, 540, 548, 554, 556, 563, 587, 601, 636, 989, 990, 993, 995, 1719, 1720, 1723, 2049,
  3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080,
];

/** Only a warning, since such a port works behind a proxy or a container's port mapping. */
export function blockedPortWarning(port: number): string | undefined {
  if (!BLOCKED_PORTS.includes(port)) return undefined;
  return (
    `Browsers, workers and the reins command refuse to connect to port ${port}, which belongs to another protocol. ` +
    "Set REINS_PORT to another, unless they come through a proxy."
  );
}
