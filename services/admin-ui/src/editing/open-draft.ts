import { ReinsError } from "../client/request.ts";
import type { Store } from "../client/store.ts";
import type { Draft, DraftEvent } from "./draft.ts";

/** Failures that the next working connection cures. */
const CONNECTION_FAILURES = ["UNREACHABLE", "UNAVAILABLE", "UNAUTHENTICATED"];

const openDrafts = new Set<OpenDraft<object>>();

/**
 * Keeps a draft from being lost. It outlives its form until it is saved, retries when the connection is
 * back, and is handed to the next form that edits the same record.
 */
export class OpenDraft<Fields extends object> {
  readonly draft: Draft<Fields>;
  readonly #key: string;
  #store?: Store;
  #stopListening?: () => void;
  #onEvent?: (event: DraftEvent) => void;
  #shown = false;

  static claim<Fields extends object>(
    key: string,
    create: () => Draft<Fields>,
    onEvent: (event: DraftEvent) => void,
  ): OpenDraft<Fields> {
    const left = [...openDrafts].find((open) => open.#key === key && !open.#shown);
    const open = (left as OpenDraft<Fields> | undefined) ?? new OpenDraft(key, create());
    open.#shown = true;
    open.#onEvent = onEvent;
    return open;
  }

  private constructor(key: string, draft: Draft<Fields>) {
    this.#key = key;
    this.draft = draft;
    draft.onEvent = (event) => {
      this.#onEvent?.(event);
      if (!this.#shown && !draft.unsaved) this.#close();
    };
    openDrafts.add(this);
    addEventListener("pagehide", saveAllBeforeLeaving);
    addEventListener("beforeunload", warnOfUnsavableDrafts);
  }

  connect(store: Store): void {
    if (store === this.#store) return;
    this.#stopListening?.();
    this.#store = store;
    this.#stopListening = store.listen(() => this.#retryIfReconnected());
    this.draft.send = (operation, variables) =>
      store.write(operation, variables).catch((error: unknown) => {
        // The host set a new token while this was on its way with the old one.
        if (this.#store === store || !ReinsError.isRefusedToken(error)) throw error;
        return this.draft.send(operation, variables);
      });
    this.#retryIfReconnected();
  }

  release(): void {
    this.#shown = false;
    this.draft.blur();
  }

  #retryIfReconnected(): void {
    const code = this.draft.failure?.code ?? "";
    if (this.#store?.connection === "live" && CONNECTION_FAILURES.includes(code)) this.draft.saveIn(0);
  }

  #close(): void {
    this.#stopListening?.();
    this.#stopListening = undefined;
    openDrafts.delete(this);
  }
}

function saveAllBeforeLeaving(): void {
  for (const { draft } of openDrafts) draft.saveBeforeLeaving();
}

function warnOfUnsavableDrafts(event: Event): void {
  for (const { draft } of openDrafts) {
    // Nothing can be done for a draft whose project or list is gone.
    const canBeRescued = draft.state === "failed" && draft.failure?.code !== "NOT_FOUND";
    const awaitsSave = draft.unsaved && !draft.isSaveExpected;
    if (draft.state === "conflict" || canBeRescued || awaitsSave) event.preventDefault();
  }
}
