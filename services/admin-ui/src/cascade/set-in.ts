import { html, nothing } from "lit";
import { authorText } from "../actors/author.ts";
import type { View } from "../base/view.ts";
import { timeElement } from "../ui/time.ts";
import type { Candidate } from "./layers.ts";

/** Who set a value, when, and in which commit. */
export function setInLine(view: View, commit: Candidate["setIn"] | undefined): unknown {
  return commit
    ? html`<span class="hint set-in" part="set-in"
        >${authorText(view, commit)} · ${timeElement(view, commit.at)} · #${commit.revision}</span
      >`
    : nothing;
}
