import { unsafeCSS, type CSSResultGroup } from "lit";
import { baseStyles } from "../base/lazy-element.ts";
import editorStyles from "../fields/editor.css?inline";
import shared from "./console.css?inline";

export function consoleStyles(...sheets: string[]): CSSResultGroup {
  return [baseStyles, [editorStyles, shared, ...sheets].map((sheet) => unsafeCSS(sheet))];
}
