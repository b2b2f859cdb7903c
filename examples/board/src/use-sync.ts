import type { Client } from "graphql-ws/client";
import { useEffect, useState } from "react";
import { LISTS, PROJECT, type Card } from "./cards.ts";
import { SaveProjectDocument, SyncBoardDocument } from "./generated/operations.ts";
import { send, whileBusy } from "./reins.ts";

/** Sends the whole board after each change. Reins works out what differs, so sending it twice does no harm. */
export function useSync(client: Client, cards: Card[]): { hasSynced: boolean; problem?: string } {
  const [hasSynced, setHasSynced] = useState(false);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    // Keeps an older board from being tried again after a newer one.
    const outdated = new AbortController();
    const { signal } = outdated;
    const board = { project: PROJECT, lists: LISTS, tasks: cards };

    async function sync(): Promise<void> {
      let error: { code?: string; message: string } | undefined;
      const syncBoard = () =>
        send(client, SyncBoardDocument, board, signal, (it) => ([error] = it.syncBoard.errors));
      await syncBoard();
      // Only a missing project takes more than an EDITOR.
      if (error?.code === "NOT_FOUND") {
        await send(
          client,
          SaveProjectDocument,
          { project: PROJECT },
          signal,
          (it) => ([error] = it.saveProject.errors),
        );
        if (!error) await syncBoard();
      }
      if (signal.aborted) return;
      setProblem(error?.message);
      if (!error) setHasSynced(true);
    }

    whileBusy(sync, signal).catch((error: Error) => setProblem(error.message));
    return () => outdated.abort();
  }, [client, cards]);

  return { hasSynced, problem };
}
