import { expect, it } from "vitest";
import { checkJsonLimits } from "./index.ts";

const nested = (levels: number) => Array.from({ length: levels }).reduce((inner) => ({ a: inner }), 1);

it("allows 32 levels and no more", () => {
  expect([32, 33, 100_000].map(nested).map(checkJsonLimits)).toEqual([null, "32 levels", "32 levels"]);
});

it("counts the bytes of compact JSON exactly", () => {
  const withText = (text: string) => ({ "ä\n": [1.5, null, true, {}, [], '😀"\\'], text });
  const room = 256 * 1024 - Buffer.byteLength(JSON.stringify(withText("")));
  expect(checkJsonLimits(withText("x".repeat(room)))).toBeNull();
  expect(checkJsonLimits(withText("x".repeat(room + 1)))).toBe("256 KiB");
});

it("ends on an object that holds itself", () => {
  const loop: unknown[] = [];
  loop.push(loop, loop);
  expect(checkJsonLimits(loop)).toBe("32 levels");
});
