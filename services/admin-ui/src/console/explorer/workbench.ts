import { json } from "@codemirror/lang-json";
import { EditorView, keymap } from "@codemirror/view";
import { graphql } from "cm6-graphql";
import type { GraphQLSchema } from "graphql";
import { html, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { button } from "../../ui/button.ts";
import { primaryButton } from "../parts/page.ts";
import { codeEditor, editorElement, replaceText } from "./code-editor.ts";
import type { Texts } from "./examples.ts";
import { requestFor } from "./execute.ts";
import { messages } from "./messages.ts";
import { Result } from "./result.ts";
import { SchemaDocs } from "./schema-docs.ts";

/** The editors of one example, beside its result or the schema's docs. */
export class Workbench {
  readonly #view: View;
  readonly #example: Texts;
  readonly #query: EditorView;
  readonly #variables: EditorView;
  readonly #result: Result;
  readonly #docs: SchemaDocs;
  #side: "result" | "schema" = "result";

  constructor(view: View, schema: GraphQLSchema, example: Texts, { query, variables } = example) {
    const text = view.text(messages);
    const runKey = keymap.of([{ key: "Mod-Enter", run: () => (this.#run(), true) }]);
    const onShowInDocs = (field?: string, _type?: string, parent?: string): void => {
      this.#show("schema");
      this.#docs.open(parent, field);
    };
    const onEdit = EditorView.updateListener.of(({ docChanged }) => docChanged && this.#result.dropRefusal());
    this.#view = view;
    this.#example = example;
    this.#query = codeEditor(view, () => text("query"), query, [runKey, graphql(schema, { onShowInDocs })]);
    this.#variables = codeEditor(view, () => text("variables"), variables, [runKey, json(), onEdit]);
    this.#result = new Result(view);
    this.#docs = new SchemaDocs(view, schema);
  }

  /** Absent while the editors hold the example as it came. */
  get edits(): Texts | undefined {
    const [query, variables] = [this.#query.state.doc.toString(), this.#variables.state.doc.toString()];
    const isEdited = query !== this.#example.query || variables !== this.#example.variables;
    return isEdited ? { query, variables } : undefined;
  }

  destroy(): void {
    for (const part of [this.#query, this.#variables, this.#result]) part.destroy();
  }

  render(): TemplateResult {
    const text = this.#view.text(messages);
    const result = this.#result;
    const sides = (["result", "schema"] as const).map(
      (side) =>
        html`<button class="button" aria-pressed=${side === this.#side} @click=${() => this.#show(side)}>
          ${text(side)}
        </button>`,
    );
    return html`<div class="workbench">
      <div class="panel request">
        <div class="header">
          <h2 class="label">${text("query")}</h2>
          <div class="buttons">
            ${button(text("reset"), () => this.#reset())}
            ${primaryButton(text(result.isRunning ? "stop" : "run"), () =>
              result.isRunning ? result.stop() : this.#run(),
            )}
          </div>
        </div>
        ${editorElement(this.#query)}
        <h2 class="footer label">${text("variables")}</h2>
        ${editorElement(this.#variables)}
      </div>
      <div class="panel response">
        <div class="header">
          <div class="sides">${sides}</div>
          <span class="hint" role="status">${result.status}</span>
        </div>
        ${this.#side === "result" ? result.render() : this.#docs.render()}
      </div>
    </div>`;
  }

  #run(): void {
    const { store } = this.#view;
    const { doc, selection } = this.#query.state;
    const variables = readVariables(this.#variables.state.doc.toString());
    this.#show("result");
    if (variables instanceof Error) {
      this.#result.refuse(() => `${this.#view.text(messages)("badVariables")} ${variables.message}`);
    } else if (store) {
      void this.#result.run(store.server, requestFor(doc.toString(), selection.main.head, variables));
    }
  }

  /** The editors' undo takes this back. */
  #reset(): void {
    replaceText(this.#query, this.#example.query);
    replaceText(this.#variables, this.#example.variables);
  }

  #show(side: "result" | "schema"): void {
    this.#side = side;
    // On a narrow screen it lies below the editors.
    this.#view.host.renderRoot.querySelector(".response")?.scrollIntoView({ block: "nearest" });
    this.#view.update();
  }
}

function readVariables(text: string): Record<string, unknown> | Error {
  try {
    const value: unknown = JSON.parse(text.trim() || "{}");
    const isObject = value instanceof Object && !Array.isArray(value);
    return isObject ? (value as Record<string, unknown>) : new Error();
  } catch (error) {
    return error as SyntaxError;
  }
}
