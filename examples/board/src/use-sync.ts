import type { Client } from "graphql-ws/client";
import { useEffect, useState } from "react";
import { LISTS, PROJECT, type Card } from "./cards.ts";
import { SyncBoardDocument } from "./generated/operations.ts";
import { send, throughOutages } from "./reins.ts";

/** Sends the whole board after each change. Reins works out what differs, so sending it twice does no harm. */
export function useSync(client: Client, cards: Card[]): { hasSynced: boolean; problem?: string } {
  const [hasSynced, setHasSynced] = useState(false);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    // Keeps an older board from being tried again after a newer one.
    const outdated = new AbortController();
    const { signal } = outdated;
    const board = { project: PROJECT, lists: LISTS, tasks: cards };
    const sync = (): Promise<void> =>
      send(client, SyncBoardDocument, board, signal, ({ saveProject, syncBoard }) => {
        const [error] = [...saveProject.errors, ...syncBoard.errors];
        setProblem(error?.message);
        if (!error) setHasSynced(true);
      });
    throughOutages(sync, signal).catch((error: Error) => setProblem(error.message));
    return () => outdated.abort();
  }, [client, cards]);

  return { hasSynced, problem };
}
