import type { Client } from "graphql-ws/client";
import { useEffect, useState } from "react";
import { PROJECT } from "./cards.ts";
import { BadgesDocument, type BadgeFragment } from "./generated/operations.ts";
import { send, throughOutages } from "./reins.ts";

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

    function watch(): Promise<void> {
      // Each subscription starts over with every task, so a new map drops those that went during an outage.
      const byTask = new Map<string, BadgeFragment>();
      return send(client, BadgesDocument, { project: PROJECT }, signal, ({ effectiveConfigs }) => {
        for (const { key, config } of effectiveConfigs.tasks) {
          if (config) byTask.set(key, config);
          else byTask.delete(key);
        }
        // The old badges stay on show until the last of the first pages is here.
        if (effectiveConfigs.complete) setBadges({ byTask: new Map(byTask), isLive: true });
      }).finally(() => setBadges((last) => ({ ...last, isLive: false })));
    }

    throughOutages(watch, signal).catch((error: Error) =>
      setBadges({ byTask: new Map(), isLive: false, problem: error.message }),
    );
    return () => unmounted.abort();
  }, [client, hasSynced]);

  return badges;
}
