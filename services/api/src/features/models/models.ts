import type { Context } from "../context.ts";

export interface Model {
  name: string;
  label: string;
  provider: string | null;
  mode: string;
}

/** REINS_MODELS names what agents talk to, so each is a chat model. `provider/model` is split for menus. */
export function listModels({ models }: Context, mode: string | null | undefined): Model[] {
  return models
    .map((name) => {
      const [, provider = null, label = name] = /^([^/]+)\/(.+)$/.exec(name) ?? [];
      return { name, label, provider, mode: "chat" };
    })
    .filter((model) => mode == null || model.mode === mode);
}
