import type { Client } from "graphql-ws/client";
import { useEffect, useState } from "react";
import { PROJECT } from "./cards.ts";
import { BadgesDocument, type BadgeFragment } from "./generated/operations.ts";
import { send, whileBusy } from "./reins.ts";

interface Badges {
  byTask: ReadonlyMap<string, BadgeFragment>;
  isLive: boolean;
  problem?: string;
}

/** Every task's badge, from one subscription. It waits for `hasSynced`, as the project may not exist before. */
export function useBadges(client: Client, hasSynced: boolean): Badges {
  const [badges, setBadges] = useState<Badges>({ byTask: new Map(), isLive: false });

  useEffect(() => {
    if (!hasSynced) return undefined;
    const unmounted = new AbortController();
    const { signal } = unmounted;
    const byTask = new Map<string, BadgeFragment>();
    const wait = () => setBadges((last) => ({ ...last, isLive: false }));
    signal.addEventListener("abort", client.on("closed", wait));

    function watch(): Promise<void> {
      return send(client, BadgesDocument, { project: PROJECT }, signal, ({ effectiveConfigs }) => {
        // After an outage the subscription starts over, and says nothing of the tasks that went meanwhile.
        if (effectiveConfigs.first) byTask.clear();
        for (const { key, config } of effectiveConfigs.tasks) {
          if (config) byTask.set(key, config);
          else byTask.delete(key);
        }
        // The old badges stay on show until the last of the first pages is here.
        if (effectiveConfigs.complete) setBadges({ byTask: new Map(byTask), isLive: true });
      }).finally(wait);
    }

    whileBusy(watch, signal).catch((error: Error) =>
      setBadges({ byTask: new Map(), isLive: false, problem: error.message }),
    );
    return () => unmounted.abort();
  }, [client, hasSynced]);

  return badges;
}
