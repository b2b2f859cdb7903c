import type { Model } from "../../core/model.ts";

/** `provider/model` is split for menus. */
export function namedModel(name: string, mode: string | null): Model {
  const [, provider = null, label = name] = /^([^/]+)\/(.+)$/.exec(name) ?? [];
  return { name, label, provider, mode, proxyPrice: null };
}
