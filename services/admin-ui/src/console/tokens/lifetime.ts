import type { TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { menuRow } from "../../fields/dialog-rows.ts";
import type { ListedTokenFragment as Token } from "./generated/tokens.ts";
import { messages } from "./messages.ts";

const DAY_SECONDS = 86_400;
const LIFETIME_DAYS = [1, 7, 30, 90, 365];

/** How long a new token works. */
export class Lifetime {
  readonly #view: View;
  /** Empty for a token that never expires. */
  #days: string;

  /** It starts at the choice that is nearest to the lifetime of the token that it replaces. */
  constructor(view: View, replaced?: Token) {
    this.#view = view;
    this.#days = replaced ? nearestDays(replaced) : "30";
  }

  get seconds(): number | null {
    return this.#days ? Number(this.#days) * DAY_SECONDS : null;
  }

  row(): TemplateResult {
    const view = this.#view;
    const text = view.text(messages);
    const days = new Intl.NumberFormat(view.language, { style: "unit", unit: "day", unitDisplay: "long" });
    return menuRow(view, {
      id: "expiry",
      label: text("expiry"),
      options: [
        ...LIFETIME_DAYS.map((count) => [String(count), days.format(count)] as const),
        ["", text("never")],
      ],
      value: this.#days,
      onChange: (chosen) => (this.#days = chosen),
    });
  }
}

function nearestDays({ createdAt, expiresAt }: Token): string {
  if (!expiresAt) return "";
  const days = (Date.parse(expiresAt) - Date.parse(createdAt)) / 1000 / DAY_SECONDS;
  return String(LIFETIME_DAYS.toSorted((one, other) => Math.abs(one - days) - Math.abs(other - days))[0]);
}
