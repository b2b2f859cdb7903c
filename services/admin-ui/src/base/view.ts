import type { LitElement, ReactiveController } from "lit";
import type { Viewer } from "../client/change-feed.ts";
import type { Reading } from "../client/live-query.ts";
import { ReinsError, renewalOf } from "../client/request.ts";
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
  readonly = false;
  /** Absent without a token. */
  store?: Store;
  /** Who is looking. It is there before the data of any `read` is, and stays while a new token is checked. */
  viewer?: Viewer;
  readonly host: LitElement;
  /** Those that `draftOf` has opened. */
  readonly drafts: Leases<Lease & { draft: { unsaved: boolean } }>;
  readonly #readers: Leases;
  readonly #connections: Leases;
  #problem?: ReinsError;
  #reportedCode?: string;

  constructor(host: LitElement) {
    this.host = host;
    this.#readers = new Leases(host);
    this.drafts = new Leases(host);
    this.#connections = new Leases(host);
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
    this.store = store;
    this.viewer = store?.viewer ?? this.viewer;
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
    if (!store) return { error: new ReinsError("UNAUTHENTICATED", this.t("noToken")) };

    this.#connections.use(store.id, () => ({ release: store.listen(() => this.update()) }));
    const reader = this.#readers.use(
      JSON.stringify([store.server.endpoint, resource.key]),
      () => new ResourceReader<Data>(this.update),
    );
    const reading = reader.read(store, resource);
    const error = this.#explain(store, reading.error);
    this.#problem ??= error;
    return { data: reading.data, error };
  }

  hostUpdated(): void {
    const problem = this.#problem;
    const isNew = problem?.code !== this.#reportedCode;
    this.#problem = undefined;
    this.#reportedCode = problem?.code;
    if (problem && isNew) emit(this.host, "reins-error", { code: problem.code, message: problem.message });
  }

  #explain({ connection, server, viewer }: Store, error?: ReinsError): ReinsError | undefined {
    if (connection === "refused" || (error && ReinsError.isRefusedToken(error))) {
      const hadAccess = viewer ?? renewalOf(server);
      return new ReinsError("UNAUTHENTICATED", this.t(hadAccess ? "accessEnded" : "tokenRefused"));
    }
    if (connection === "offline")
      return new ReinsError("UNREACHABLE", this.t("unreachable", { endpoint: server.endpoint }));
    return error;
  }
}
