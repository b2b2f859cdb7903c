// The analyzer's own typings describe only its plugins.
declare module "@custom-elements-manifest/analyzer" {
  import type { Package } from "custom-elements-manifest";

  export const ts: typeof import("typescript");
  export function create(options: { modules: unknown[]; plugins: unknown[] }): Package;
}

declare module "@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js" {
  export function litPlugin(): unknown[];
}
