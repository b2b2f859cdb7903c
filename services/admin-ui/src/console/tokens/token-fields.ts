import type { TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { menuRow, switchRow } from "../../fields/dialog-rows.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import { write } from "../parts/write.ts";
import { CreateTokenDocument, type Role } from "./generated/tokens.ts";
import { messages } from "./messages.ts";

export const ROLES: Role[] = ["VIEWER", "EDITOR", "RUNNER", "ADMIN"];

const DAY_SECONDS = 86_400;
const LIFETIME_DAYS = [1, 7, 30, 90, 365];

/** What a token may do and for how long, for both ways of making one. */
export class TokenFields {
  role: Role = "EDITOR";
  readonly #view: View;
  /** Undefined until somebody chooses. */
  #hidePrompts: boolean | undefined;
  /** Empty for a token that never expires. */
  #days = "30";

  constructor(view: View) {
    this.#view = view;
  }

  /** An ADMIN could make itself a token without the limit, so it takes none. */
  get takesLimits(): boolean {
    return this.role !== "ADMIN";
  }

  roleRow(roles: Role[]): TemplateResult {
    const view = this.#view;
    return menuRow(view, {
      id: "role",
      label: view.text(messages)("role"),
      hint: enumLabel(view, messages, "may", this.role),
      options: roles.map((role) => [role, enumLabel(view, sharedMessages, "role", role)]),
      value: this.role,
      onChange: (role) => (this.role = role),
    });
  }

  hidePromptsRow(isLimited: boolean): TemplateResult {
    const text = this.#view.text(messages);
    return switchRow(this.#view, {
      id: "hide-prompts",
      label: text("hidePrompts"),
      hint: text("hidePromptsHint"),
      value: this.#hidePrompts ?? (isLimited && this.role !== "RUNNER"),
      onChange: (hide) => (this.#hidePrompts = hide),
    });
  }

  expiryRow(): TemplateResult {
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

  /** Resolves to the new token's secret. */
  async create(name: string, projects: string[] | null, person?: string): Promise<string> {
    const limits = this.takesLimits ? { projects, hidePrompts: this.#hidePrompts } : {};
    const expiresInSeconds = this.#days ? Number(this.#days) * DAY_SECONDS : null;
    const input = { name, person, role: this.role, expiresInSeconds, ...limits };
    return (await write(this.#view, CreateTokenDocument, { input })).result.secret ?? "";
  }
}
