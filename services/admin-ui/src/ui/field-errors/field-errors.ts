import { html, nothing, type TemplateResult } from "lit";
import { ReinsError } from "../../client/request.ts";

/** A refusal of one input field. A `FormDialog` shows it at the row whose id the path names, as `/key` does `key`. */
export class FieldRefusal extends ReinsError {
  readonly path: string;

  constructor(code: string, message: string, path: string) {
    super(code, message);
    this.path = path;
  }
}

interface FormState {
  /** Whether the person has tried to submit the form. */
  isTried?: boolean;
  failure?: ReinsError;
}

/** The form that is being described. Its rows are plain functions, which it doesn't call itself. */
let current: (FormState & { hasErrors?: boolean }) | undefined;

/** Lets the rows that `describe` makes see the form's state, and tells whether any of them shows an error. */
export function withFieldErrors<Content>(
  { isTried, failure }: FormState,
  describe: () => Content,
): { content: Content; hasErrors: boolean } {
  const form: typeof current = (current = { isTried, failure });
  try {
    return { content: describe(), hasErrors: !!form.hasErrors };
  } finally {
    current = undefined;
  }
}

/** What a row shows beneath its control. `onceTried` waits for a submit, as every form starts incomplete. */
export function errorOf(id: string, errors: { always?: string; onceTried?: string }): string | undefined {
  const { isTried, failure } = current ?? {};
  const refusal = failure instanceof FieldRefusal && failure.path === `/${id}` ? failure.message : undefined;
  const error = errors.always ?? (isTried ? errors.onceTried : undefined) ?? refusal;
  if (current && error) current.hasErrors = true;
  return error;
}

export function errorText(id: string, error: string | undefined): TemplateResult | typeof nothing {
  return error ? html`<p class="hint fault" id="${id}-fault" role="alert">${error}</p>` : nothing;
}

/** Focuses the first control with an error, and scrolls its whole row into view. Returns whether there is one. */
export function revealFieldError(form: HTMLFormElement): boolean {
  const control = form.querySelector<HTMLElement>(`[aria-invalid="true"]`);
  control?.focus();
  control?.closest(".field")?.scrollIntoView({ block: "nearest" });
  return !!control;
}
