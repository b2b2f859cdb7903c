import { startReins } from "@reins/testkit";
import type { Reader, Scene } from "./reader.ts";
import { fillShop } from "./scenes/shop.ts";
import { openTerminal } from "./terminal.ts";

export async function startReader(scene: Scene, afterPage: Reader["afterPage"]): Promise<Reader> {
  const reins = await startReins({
    env: { REINS_SECRET_KEY: "the manual's key", REINS_WEBHOOK_ALLOW: "127.0.0.1" },
  });
  afterPage(() => reins.stop());
  if (!scene.startsEmpty) await fillShop(reins);
  const { remove, ...terminal } = await openTerminal(reins);
  afterPage(remove);
  return { ...terminal, reins, actual: new Map(), afterPage };
}
