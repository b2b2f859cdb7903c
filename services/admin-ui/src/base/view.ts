import type { LitElement, ReactiveController } from "lit";
import { holderOf, provisionerError, type Viewer } from "../client/identity.ts";
import type { Reading } from "../client/live-query.ts";
import { ClientError, ReinsError, renewalOf } from "../client/request.ts";
import type { Resource } from "../client/resource.ts";
import type { Store } from "../client/store.ts";
import { messages } from "../i18n/messages.ts";
import { translator, type MessageTable, type Translate } from "../i18n/translate.ts";
import { emit } from "./events.ts";
import { sheetOf } from "./lazy-element.ts";
import { Leases, type Lease } from "./leases.ts";
import { ResourceReader } from "./resource-reader.ts";

/**
 * What a template works with: live data, drafts and messages. A template asks for what it needs each time
 * it renders, and whatever it stops asking for is unsubscribed or saved.
 */
export class View implements ReactiveController {
  language = "en";
  /** With the page's region, for dates and numbers. */
  regionalLanguage = "en";
  readonly = false;
  /** Absent without a token. */
  store?: Store;
  /** Who is looking. It is there before the data of any `read` is, and stays until the check of a new token ends. */
  viewer?: Viewer;
  /** How often the token has passed to someone else. Nothing that the last holder had open may stay. */
  holderChanges = 0;
  /** The provider's, with `{number}` in it. */
  proposalHref?: string;
  /** Renders a dialog that outlives the part of the element that opened it. */
  overlay?: () => unknown;
  readonly host: LitElement;
  /** Those that `draftOf` has opened. */
  readonly drafts: Leases<Lease & { draft: { unsaved: boolean } }>;
  /** For anything else that a render listens to. */
  readonly listeners: Leases;
  readonly #readers: Leases;
  #problem?: ReinsError;
  #reportedCode?: string;

  constructor(host: LitElement) {
    this.host = host;
    this.#readers = new Leases(host);
    this.drafts = new Leases(host);
    this.listeners = new Leases(host);
    host.addController(this);
  }

  readonly update = (): void => this.host.requestUpdate();

  /** The messages that every element has. */
  readonly t = this.text(messages);

  /** The messages of one part of the interface. */
  text<Table extends MessageTable>(table: Table): Translate<Table> {
    return translator(table, () => this.language);
  }

  connect(store: Store | undefined): void {
    const before = this.holder;
    this.store = store;
    const isUnknown = store && store.connection !== "connecting" && store.connection !== "live";
    this.viewer = store?.viewer ?? (isUnknown ? undefined : this.viewer);
    if (before && before !== this.holder) this.holderChanges++;
  }

  get holder(): string | undefined {
    return this.viewer && holderOf(this.viewer);
  }

  /** An error's message: the client's own in the page's language, the server's as it came. */
  explain(error: { message: string }): string {
    return error instanceof ClientError ? this.t(error.key, error.words) : error.message;
  }

  get hasUnsavedEdits(): boolean {
    return this.drafts.values().some(({ draft }) => draft.unsaved);
  }

  /** For CSS that comes with a module loaded on demand, and so isn't among the body's `styles`. */
  useStyles(...texts: string[]): void {
    const adopted = this.host.shadowRoot?.adoptedStyleSheets;
    adopted?.push(...texts.map(sheetOf).filter((sheet) => !adopted.includes(sheet)));
  }

  read<Data>(resource: Resource<Data>): Reading<Data> {
    const { store } = this;
    if (!store) return { error: new ClientError("UNAUTHENTICATED", "noToken") };

    this.listeners.use(store.id, () => ({ release: store.listen(() => this.update()) }));
    const reader = this.#readers.use(
      JSON.stringify([store.server.endpoint, this.holderChanges, resource.key]),
      () => new ResourceReader<Data>(this.update),
    );
    const reading = reader.read(store, resource);
    const error = this.#errorOf(store, reading.error);
    this.#problem ??= error;
    return { data: reading.data, error };
  }

  hostUpdated(): void {
    const problem = this.#problem;
    const isNew = problem?.code !== this.#reportedCode;
    this.#problem = undefined;
    this.#reportedCode = problem?.code;
    if (problem && isNew)
      emit(this.host, "reins-error", { code: problem.code, message: this.explain(problem) });
  }

  #errorOf({ connection, server, viewer }: Store, error?: ReinsError): ReinsError | undefined {
    if (connection === "forbidden") return provisionerError();
    if (connection === "refused" || (error && ReinsError.isRefusedToken(error))) {
      const hadAccess = viewer ?? renewalOf(server);
      return new ClientError("UNAUTHENTICATED", hadAccess ? "accessEnded" : "tokenRefused");
    }
    if (connection === "offline" || error?.code === "UNREACHABLE")
      return new ClientError("UNREACHABLE", "unreachable", { endpoint: server.endpoint });
    return error;
  }
}
