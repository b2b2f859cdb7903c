import { syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { View } from "../../base/view.ts";

/** Left to type over a selection, Chrome copies its colour into a style attribute, which the policy reports. */
const typeOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, editor) {
    const { state } = editor;
    if (inputType !== "insertText" || !data || state.selection.main.empty) return false;
    if (!state.readOnly) editor.dispatch(state.replaceSelection(data), { userEvent: "input.type" });
    return true;
  },
});

/** Tab is left to the browser, so the keyboard is never trapped. The colours are in `code-editor.css`. */
export function codeEditor(view: View, label: () => string, doc: string, extensions: Extension): EditorView {
  return new EditorView({
    doc,
    // In a shadow root CodeMirror adopts its styles. In the document it adds a <style>, which the policy blocks.
    root: view.host.shadowRoot ?? undefined,
    extensions: [
      extensions,
      basicSetup,
      typeOverSelection,
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of(() => ({ "aria-label": label(), tabindex: "0" })),
    ],
  });
}

/** For a template. The empty update has the editor read its label again, in today's language. */
export function editorElement(editor: EditorView): HTMLElement {
  editor.update([]);
  return editor.dom;
}

export function replaceText(editor: EditorView, insert: string): void {
  editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert } });
}
