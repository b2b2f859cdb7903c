import { json } from "@codemirror/lang-json";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import type { Server } from "../../client/request.ts";
import { notice } from "../../ui/notice.ts";
import { codeEditor, replaceText } from "./code-editor.ts";
import { execute, type Answer, type Request } from "./execute.ts";
import { messages } from "./messages.ts";

const PUSHES_KEPT = 50;

/** Runs one request at a time, and shows what it answers. */
export class Result {
  /** For a screen reader too. */
  status = "";
  readonly #view: View;
  readonly #output: EditorView;
  #running?: AbortController;
  #failure?: string;

  constructor(view: View) {
    this.#view = view;
    this.#output = codeEditor(view, view.text(messages)("result"), "", [
      json(),
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({ inputmode: "none" }),
    ]);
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
    this.#report(request.isSubscription ? text("listening", { count }) : text("running"));
    try {
      for await (const answer of execute(server, request, signal)) {
        if (signal.aborted) return;
        answers = [answer, ...answers].slice(0, PUSHES_KEPT);
        replaceText(this.#output, JSON.stringify(request.isSubscription ? answers : answer, null, 2));
        if (request.isSubscription) this.#report(text("listening", { count: ++count }));
      }
    } catch (failure) {
      const reason = failure instanceof CloseEvent && failure.reason;
      if (!signal.aborted)
        this.#failure = reason || this.#view.t("unreachable", { endpoint: server.endpoint });
    }
    if (signal.aborted) return;

    this.#running = undefined;
    if (this.#failure || answers[0]?.errors) this.#report(text("failed"));
    else if (request.isSubscription) this.#report(text("stopped"));
    else this.#report(text("answered", { ms: Math.round(performance.now() - startedAt) }));
  }

  /** For a request that couldn't be sent. */
  refuse(reason: string): void {
    this.#clear();
    this.#failure = reason;
    this.#report("");
  }

  stop(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#report(this.#view.text(messages)("stopped"));
  }

  destroy(): void {
    this.#running?.abort();
    this.#output.destroy();
  }

  render(): TemplateResult {
    const isEmpty = this.#output.state.doc.length === 0;
    const hint = html`<p class="empty">${this.#view.text(messages)("noResult")}</p>`;
    return html`${this.#failure ? notice("error", this.#failure) : nothing}
    ${isEmpty ? (this.status || this.#failure ? nothing : hint) : this.#output.dom}`;
  }

  #clear(): void {
    this.#running?.abort();
    this.#running = this.#failure = undefined;
    replaceText(this.#output, "");
  }

  #report(status: string): void {
    this.status = status;
    this.#view.update();
  }
}
