import { ReinsError } from "../client/request.ts";
import type { Send } from "../client/resource.ts";
import type { Store } from "../client/store.ts";
import { Draft, type DraftEvent } from "./draft.ts";
import { isConnectionFailure, isScopeGone } from "./problems.ts";
import type { SaveMode, Target } from "./target.ts";

/** Whose draft it is, and of what. */
export interface DraftOwner {
  endpoint: string;
  holder: string | undefined;
  record: string;
}

const openDrafts = new Set<OpenDraft<object>>();

/** Called when `leftDrafts` may have another answer. */
export const leftDraftListeners = new Set<() => void>();

/**
 * Keeps a draft from being lost. It outlives its editor until it is saved or discarded, and is handed to the
 * next editor in which the same person opens the same record.
 */
export class OpenDraft<Fields extends object> {
  readonly draft: Draft<Fields>;
  readonly owner: DraftOwner;
  isShown = false;
  #store?: Store;
  /** The last store whose token is known to be the holder's. */
  #ownStore?: Store;
  #stopListening?: () => void;
  #onEvent?: (event: DraftEvent) => void;

  static claim<Fields extends object>(
    owner: DraftOwner,
    target: Target<Fields>,
    saveMode: SaveMode,
    onEvent: (event: DraftEvent) => void,
  ): OpenDraft<Fields> {
    const left = leftDrafts(owner).find((open) => open.owner.record === owner.record);
    const open = (left as OpenDraft<Fields> | undefined) ?? new OpenDraft(owner, target, saveMode);
    open.isShown = true;
    open.#onEvent = onEvent;
    open.draft.show(true);
    if (left) tellListeners();
    return open;
  }

  private constructor(owner: DraftOwner, target: Target<Fields>, saveMode: SaveMode) {
    this.owner = owner;
    this.draft = new Draft(target, saveMode, this.#send, (event) => {
      this.#onEvent?.(event);
      if (!this.isShown) this.#tidyUp();
    });
    openDrafts.add(this);
    addEventListener("pagehide", saveBeforeLeaving);
    addEventListener("beforeunload", askBeforeLeaving);
  }

  connect(store: Store): void {
    if (store.holder === this.owner.holder) this.#ownStore = store;
    if (store === this.#store && this.#stopListening) return;
    this.#stopListening?.();
    this.#store = store;
    this.#stopListening = store.listen(() => this.#retryIfConnected());
    // This is called in the middle of a render.
    queueMicrotask(() => this.#retryIfConnected());
  }

  release(): void {
    if (this.#ownStore) this.connect(this.#ownStore);
    this.draft.show(false);
    this.isShown = false;
    this.#tidyUp();
  }

  readonly #send: Send = (operation, variables) => {
    const store = this.#store as Store;
    return store
      .writeAs(this.owner.holder)(operation, variables)
      .catch((error: unknown) => {
        // The host set a new token while this was on its way with the old one.
        if (this.#store === store || !ReinsError.isRefusedToken(error)) throw error;
        return this.#send(operation, variables);
      });
  };

  #retryIfConnected(): void {
    const store = this.#store;
    const isBack = store?.connection === "live" && store.holder === this.owner.holder;
    if (isBack && this.draft.failures.length > 0) this.draft.retryIf(isConnectionFailure);
  }

  #tidyUp(): void {
    const { unsaved, status } = this.draft;
    if (!unsaved) openDrafts.delete(this);
    // Listening keeps a socket open, and only a save that will be tried again needs one.
    if (status !== "saving" && this.draft.failures.length === 0) {
      this.#stopListening?.();
      this.#stopListening = undefined;
    }
    tellListeners();
  }
}

/** A person's drafts that no editor shows. */
export function leftDrafts({ endpoint, holder }: Omit<DraftOwner, "record">): OpenDraft<object>[] {
  return [...openDrafts].filter(
    ({ isShown, owner }) => !isShown && owner.endpoint === endpoint && owner.holder === holder,
  );
}

/** Whether anybody has left a draft in this page. */
export function hasLeftDrafts(): boolean {
  return [...openDrafts].some(({ isShown }) => !isShown);
}

/** For a project that was erased, of which no text may stay. */
export function discardDraftsIn(project: string): void {
  for (const { draft } of [...openDrafts]) if (draft.target.subject.project === project) draft.discard();
}

function tellListeners(): void {
  for (const listener of leftDraftListeners) queueMicrotask(listener);
}

function saveBeforeLeaving(): void {
  for (const { draft } of openDrafts) {
    draft.blur();
    draft.retryIf(isConnectionFailure);
  }
}

/** A closing page can send a save, but never learns that it was refused or lost. So anything unsaved asks. */
function askBeforeLeaving(event: Event): void {
  for (const { draft, isShown } of openDrafts) {
    // No editor will ever show a draft again whose project or list is gone.
    const isBeyondRescue = !isShown && draft.problems.some(isScopeGone);
    if (draft.unsaved && !isBeyondRescue) event.preventDefault();
  }
}
