import { unsafeCSS, type CSSResultGroup } from "lit";
import { baseStyles } from "../base/lazy-element.ts";
import shared from "./console.css?inline";

export function consoleStyles(...sheets: string[]): CSSResultGroup {
  return [baseStyles, [shared, ...sheets].map((sheet) => unsafeCSS(sheet))];
}
