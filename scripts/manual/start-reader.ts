import { startReins, type Reins } from "@reins/testkit";
import type { Reader, Scene } from "./reader.ts";
import { fillShop } from "./scenes/shop.ts";
import { openTerminal } from "./terminal.ts";

export async function startServer(kind: Scene["ownServer"]): Promise<Reins> {
  const reins = await startReins({
    env: { REINS_SECRET_KEY: "the manual's key", REINS_WEBHOOK_ALLOW: "127.0.0.1" },
  });
  if (kind !== "empty") await fillShop(reins);
  return reins;
}

export async function startReader(
  { ownServer }: Scene,
  shared: Reins,
  afterPage: Reader["afterPage"],
): Promise<Reader> {
  const reins = ownServer ? await startServer(ownServer) : shared;
  if (ownServer) afterPage(() => reins.stop());
  const { remove, ...terminal } = await openTerminal(reins);
  afterPage(remove);
  return { ...terminal, reins, actual: new Map(), afterPage };
}
