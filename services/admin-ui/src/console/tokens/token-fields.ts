import { nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { menuRow, switchRow } from "../../fields/dialog-rows.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import { write } from "../parts/write.ts";
import { CreateTokenDocument, type Role } from "./generated/tokens.ts";
import { Lifetime } from "./lifetime.ts";
import { messages } from "./messages.ts";
import { ROLE_OPTIONS } from "./role-options.ts";

/** What a token may do and for how long, for both ways of making one. */
export class TokenFields {
  role: Role = "EDITOR";
  readonly lifetime: Lifetime;
  readonly #view: View;
  /** Undefined until somebody chooses. */
  #hidePrompts: boolean | undefined;

  constructor(view: View) {
    this.#view = view;
    this.lifetime = new Lifetime(view);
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

  hidePromptsRow(isLimited: boolean): unknown {
    const text = this.#view.text(messages);
    const { hidesPrompts } = ROLE_OPTIONS[this.role];
    if (!hidesPrompts) return nothing;
    return switchRow(this.#view, {
      id: "hide-prompts",
      label: text("hidePrompts"),
      hint: text(this.role === "PROVISIONER" ? "hidePromptsOfItsTokens" : "hidePromptsHint"),
      value: this.#hidePrompts ?? (hidesPrompts === "always" || (hidesPrompts === "ifLimited" && isLimited)),
      onChange: (hide) => (this.#hidePrompts = hide),
    });
  }

  /** Resolves to the new token's secret. What was chosen for another role is left out if this one can't take it. */
  async create(name: string, projects: string[] | null, person?: string): Promise<string> {
    const options = ROLE_OPTIONS[this.role];
    const input = {
      name,
      person,
      role: this.role,
      projects: options.projects && projects,
      hidePrompts: options.hidesPrompts ? this.#hidePrompts : undefined,
      expiresInSeconds: this.lifetime.seconds,
    };
    return (await write(this.#view, CreateTokenDocument, { input })).result.secret ?? "";
  }
}
