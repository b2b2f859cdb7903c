import { describe, expect, it } from "vitest";
import { literalAddress, mayConnectTo, parseRange } from "./addresses.ts";

// These are only texts. Nothing here connects to any of them.

const RESERVED = [
  ...["127.0.0.1", "127.8.9.10", "0.0.0.0", "10.1.2.3", "172.16.0.1", "172.31.255.255", "192.168.1.1"],
  ...["169.254.1.1", "100.64.0.1", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255"],
  ...["::1", "::", "fe80::1", "fe80::1%eth0", "fc00::1", "fd12::1", "fec0::1", "ff02::1"],
  ...["::ffff:127.0.0.1", "::ffff:a01:203", "::7f00:1", "64:ff9b::a01:203", "2002:7f00:1::"],
];
const PUBLIC = ["11.0.0.1", "172.32.0.1", "2a00::1", "::ffff:11.0.0.1", "64:ff9b::b00:1"];

const allowing = (...texts) => texts.map(parseRange);

describe("the addresses that a webhook may reach", () => {
  it("are the public ones, however an address is spelt or wrapped", () => {
    expect([...RESERVED, ...PUBLIC].filter((address) => mayConnectTo(address, []))).toEqual(PUBLIC);
  });

  it("and those that are allowed, and no more", () => {
    const allowed = allowing("127.0.0.1", "10.0.0.0/8", "fd00::/8");
    expect(RESERVED.filter((address) => mayConnectTo(address, allowed))).toEqual([
      ...["127.0.0.1", "10.1.2.3", "fd12::1", "::ffff:127.0.0.1", "::ffff:a01:203", "64:ff9b::a01:203"],
    ]);
  });

  it("are found in a URL in any of its spellings", () => {
    const hosts = ["2130706433", "0x7f.1", "127.1", "user@127.0.0.1.:80", "[::1]", "localhost"];
    expect(hosts.map((host) => literalAddress(new URL(`http://${host}/`)))).toEqual([
      ...Array(4).fill("127.0.0.1"),
      ...["::1", null],
    ]);
  });

  it("can't be allowed by a name, or by what only looks like a range", () => {
    const texts = [
      "localhost",
      "10",
      "010.0.0.1",
      "10.0.0.0/33",
      "10.0.0.0/",
      "10.0.0.0/8/8",
      "10.0.0.1:80",
      "*",
    ];
    expect(allowing(...texts)).toEqual(texts.map(() => null));
  });
});
