import { createRequire } from "node:module";
import type { Ajv, Format, Options } from "ajv";
import type { FormatName, FormatsPlugin } from "ajv-formats";

// Ajv is required at first use, so that importing this package doesn't slow a server's start.
const require = createRequire(import.meta.url);

export type Draft = "draft-07" | "2020-12";

export function createAjv(draft: Draft, options: Options): Ajv {
  const loaded: unknown = draft === "draft-07" ? require("ajv") : require("ajv/dist/2020.js");
  const { default: Constructor } = loaded as { default: new (options: Options) => Ajv };
  return new Constructor({ strict: false, logger: false, ...options });
}

let formats: FormatsPlugin | undefined;

export function standardFormat(name: FormatName): Format {
  formats ??= require("ajv-formats") as FormatsPlugin;
  return formats.get(name);
}
