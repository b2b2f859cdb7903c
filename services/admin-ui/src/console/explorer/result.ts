import { json } from "@codemirror/lang-json";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import type { Server } from "../../client/request.ts";
import { notice } from "../../ui/notice.ts";
import { codeEditor, editorElement, replaceText } from "./code-editor.ts";
import { execute, type Answer, type Request } from "./execute.ts";
import { messages } from "./messages.ts";

const PUSHES_KEPT = 50;

/** Runs one request at a time, and shows what it answers. */
export class Result {
  readonly #view: View;
  readonly #output: EditorView;
  #running?: AbortController;
  // Functions, so that they follow the language.
  #status?: () => string;
  #failure?: () => string;
  #isRefused = false;

  constructor(view: View) {
    this.#view = view;
    this.#output = codeEditor(view, () => view.text(messages)("result"), "", [
      json(),
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({ inputmode: "none" }),
    ]);
  }

  /** For a screen reader too. */
  get status(): string {
    return this.#status?.() ?? "";
  }

  get isRunning(): boolean {
    return !!this.#running;
  }

  async run(server: Server, request: Request): Promise<void> {
    const text = this.#view.text(messages);
    this.#clear();
    const { signal } = (this.#running = new AbortController());
    const startedAt = performance.now();
    let answers: Answer[] = [];
    let count = 0;
    let wasListening = false;
    const onListening = (): void => {
      wasListening = true;
      if (!signal.aborted) this.#report(() => text("listening", { count }));
    };
    this.#report(() => text(request.isSubscription ? "connecting" : "running"));
    try {
      for await (const answer of execute(server, request, signal, onListening)) {
        if (signal.aborted) return;
        answers = [answer, ...answers].slice(0, PUSHES_KEPT);
        replaceText(this.#output, JSON.stringify(request.isSubscription ? answers : answer, null, 2));
        count++;
        this.#view.update();
      }
    } catch (failure) {
      const reason = failure instanceof CloseEvent && failure.reason;
      if (!signal.aborted)
        this.#failure = () =>
          reason || text(wasListening ? "dropped" : "noAnswer", { endpoint: server.endpoint });
    }
    if (signal.aborted) return;

    this.#running = undefined;
    const ms = Math.round(performance.now() - startedAt);
    if (this.#failure || answers[0]?.errors) this.#report(() => text("failed"));
    else this.#report(() => (request.isSubscription ? text("stopped") : text("answered", { ms })));
  }

  /** For a request that couldn't be sent. */
  refuse(reason: () => string): void {
    this.#clear();
    this.#failure = reason;
    this.#isRefused = true;
    this.#report(undefined);
  }

  /** A refusal is about what the editors held before. */
  dropRefusal(): void {
    if (!this.#isRefused) return;
    this.#clear();
    this.#view.update();
  }

  stop(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#report(() => this.#view.text(messages)("stopped"));
  }

  destroy(): void {
    this.#running?.abort();
    this.#output.destroy();
  }

  render(): TemplateResult {
    const isEmpty = this.#output.state.doc.length === 0;
    const hint = html`<p class="empty">${this.#view.text(messages)("noResult")}</p>`;
    return html`${this.#failure ? notice("error", this.#failure()) : nothing}
    ${isEmpty ? (this.status || this.#failure ? nothing : hint) : editorElement(this.#output)}`;
  }

  #clear(): void {
    this.#running?.abort();
    this.#running = this.#failure = undefined;
    this.#isRefused = false;
    replaceText(this.#output, "");
  }

  #report(status: (() => string) | undefined): void {
    this.#status = status;
    this.#view.update();
  }
}
