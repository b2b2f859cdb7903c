import assert from "node:assert/strict";
import { SURFACE } from "../release/surface.ts";
import type { Reader } from "./reader.ts";
import { MANUAL_ORIGIN } from "./terminal.ts";

/** Lines such as "<reins-lists> attribute project", from the manifest. */
const offered = SURFACE.elements().offers.map((offer) => offer.split(":")[0] ?? "");

const TAG = /<(reins-[\w-]+)((?:"[^"]*"|'[^']*'|[^"'>])*)>/g;
const ATTRIBUTE = /([\w-]+)(?:=(?:"[^"]*"|'[^']*'|\S+))?/g;

/** Attributes that the browser reads. It takes `name` from any form control. */
const STANDARD = ["class", "hidden", "id", "lang", "name", "slot", "style"];

export async function tryHtml(text: string, { reins }: Reader): Promise<void> {
  const tags = [...text.matchAll(TAG)];
  assert(tags.length > 0, "The example has no element of Reins.");
  for (const [, tag, attributes = ""] of tags) {
    assertOffered(`<${tag}>`);
    for (const [, name = ""] of attributes.matchAll(ATTRIBUTE)) {
      if (!STANDARD.includes(name)) assertOffered(`<${tag}> attribute ${name}`);
    }
  }
  for (const [, route] of text.matchAll(new RegExp(`src="${MANUAL_ORIGIN}(/[^"]*)"`, "g"))) {
    const { ok } = await fetch(`${reins.url}${route}`, { method: "HEAD" });
    assert(ok, `The server has no ${route}.`);
  }
}

export function tryCss(text: string): void {
  for (const [, tag, part] of text.matchAll(/(reins-[\w-]+)::part\(([\w-]+)\)/g)) {
    assertOffered(`<${tag}> part ${part}`);
  }
  for (const [property] of text.matchAll(/--reins-[\w-]+/g)) assertOffered(` style ${property}`);
}

function assertOffered(feature: string): void {
  assert(
    offered.some((offer) => offer.endsWith(feature)),
    `The manifest has no ${feature.trim()}.`,
  );
}
