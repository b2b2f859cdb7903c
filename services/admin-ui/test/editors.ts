import { sized, type Reins } from "@reins/testkit";
import type { Locator, Page } from "playwright-core";
import { scriptTag } from "./fixtures.ts";
import type { HostServer } from "./host-server.ts";
import { instructions } from "./page-helpers.ts";
import type { Shop } from "./shop.ts";
import { mintToken } from "./tokens.ts";

export const press = (area: Page | Locator, name: string): Promise<void> =>
  area.getByRole("button", { name, exact: true }).click();

export const box = (area: Page | Locator, name: string): Locator =>
  area.getByRole("textbox", { name, exact: true });

interface Layer {
  model?: string;
  fallbackModels?: string[] | null;
  parameters?: Record<string, unknown>;
  locks?: string[];
  instructions?: string;
  values?: Record<string, unknown>;
}

/** One of the elements that edit a layer, set up to edit that of the agent `support`. */
export interface LayerEditor {
  tag: string;
  attributes: string;
  hasSaveButton: boolean;
  /** The button that leads to the fields. */
  opener?: string;
  /** Writes as someone else would. */
  write(shop: Shop, layer: Layer): Promise<void>;
  read(shop: Shop): Promise<Layer | undefined>;
}

const FIELDS = "model fallbackModels parameters instructions values locks";

function override(kind: "list" | "task", key: string): Pick<LayerEditor, "write" | "read"> {
  return {
    write: (shop, { values, parameters, ...layer }) =>
      shop.write(kind === "list" ? "setListOverride" : "setTaskOverride", {
        [kind]: key,
        ...layer,
        ...(parameters && { parameters: { set: parameters } }),
        ...(values && { values: [{ blueprint: "support", set: values }] }),
      }),
    async read(shop) {
      const stored = (await shop.read(`${kind}(key: "${key}") { override { ${FIELDS} } }`))[kind]?.override;
      return stored ? { ...stored, values: stored.values.support } : undefined;
    },
  };
}

const profile: Pick<LayerEditor, "write" | "read"> = {
  write: (shop, { values, parameters, ...layer }) =>
    shop.write("saveProfile", {
      blueprint: "support",
      ...layer,
      ...(parameters && { parameters: { set: parameters } }),
      ...(values && { values: { set: values } }),
    }),
  read: async (shop) =>
    (await shop.read(`agent(blueprint: "support") { profile { ${FIELDS} } }`)).agent.profile ?? undefined,
};

const list = override("list", "inbox");

const LAYER_EDITORS: LayerEditor[] = [
  {
    tag: "reins-agent-profiles",
    attributes: `agents="support"`,
    hasSaveButton: false,
    opener: "Support",
    ...profile,
  },
  {
    tag: "reins-task-settings",
    attributes: `task="one" open`,
    hasSaveButton: false,
    ...override("task", "one"),
  },
  { tag: "reins-defaults", attributes: `list="inbox"`, hasSaveButton: true, ...list },
  { tag: "reins-list-settings", attributes: `list="inbox" open`, hasSaveButton: true, ...list },
  { tag: "reins-profile-editor", attributes: `blueprint="support"`, hasSaveButton: true, ...profile },
];

export async function openEditor(
  { tag, attributes, opener }: LayerEditor,
  { page, embed, shop }: { page: Page; embed: (markup: string, css?: string) => Promise<void>; shop: Shop },
  css?: string,
): Promise<void> {
  await shop.write("setProjectOverride", { agent: { blueprint: "support" } });
  await embed(`<${tag} project="${shop.key}" ${attributes}></${tag}>`, css);
  if (opener) await press(page, opener);
  await instructions(page).waitFor();
  await box(page, "Greeting").waitFor();
}

/** Opens the section with the fallback models and the parameters. */
export async function openParameters(area: Page | Locator): Promise<void> {
  await press(area, "Fallback models and parameters");
  await box(area, "Top P").waitFor();
}

/** Like the `embed` fixture, with a new token of these rights. */
export async function embedAs(
  rights: { role: string; projects?: string[]; hidePrompts?: boolean },
  { page, host, reins }: { page: Page; host: HostServer; reins: Reins },
): Promise<(markup: string) => Promise<void>> {
  const { secret } = await mintToken(reins, rights);
  return async (markup) => {
    await page.goto(
      host.pageWith(`${scriptTag(reins)}<reins-provider token="${secret}">${markup}</reins-provider>`),
    );
  };
}

/** Does what makes this editor save. */
export function submit({ hasSaveButton }: LayerEditor, page: Page): Promise<void> {
  return hasSaveButton ? press(page, "Save") : page.getByRole("heading", { name: "Host" }).click();
}

export const asksBeforeLeaving = (page: Page): Promise<boolean> =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

/** `Promise.withResolvers`, which Node.js 20 lacks. */
export function deferred<Value = void>(): { promise: Promise<Value>; resolve(value: Value): void } {
  let resolve!: (value: Value) => void;
  const promise = new Promise<Value>((settle) => (resolve = settle));
  return { promise, resolve };
}

/** The editors with these tags, or in the long form all. */
export function sampleEditors(...tags: string[]): LayerEditor[] {
  return sized(
    LAYER_EDITORS.filter(({ tag }) => tags.includes(tag)),
    LAYER_EDITORS,
  );
}

/** For what all editors get from `Draft`: one that saves by itself and one with a button, or in the long form all. */
export const SOME_EDITORS = sampleEditors("reins-task-settings", "reins-profile-editor");
