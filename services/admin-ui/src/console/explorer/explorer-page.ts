import type { GraphQLSchema } from "graphql";
import { html } from "lit";
import { Leases, type Lease } from "../../base/leases.ts";
import type { View } from "../../base/view.ts";
import { both, loaded } from "../../ui/loaded.ts";
import { canEdit } from "../../client/permissions.ts";
import type { Page } from "../parts/page.ts";
import { exampleHref, EXAMPLES, type Example } from "../routes.ts";
import editorStyles from "./code-editor.css?inline";
import { textsOf, type Texts } from "./examples.ts";
import styles from "./explorer.css?inline";
import { messages } from "./messages.ts";
import { apiSchema, sample, type Sample } from "./resources.ts";
import { Workbench } from "./workbench.ts";

interface Session {
  open: Leases<Lease & { workbench: Workbench }>;
  /** Never in the browser's storage, as a mutation may hold a secret. */
  edits: Map<Example, Texts | undefined>;
}

/** A view lasts as long as its token is signed in. */
const sessions = new WeakMap<View, Session>();

export function explorerPage(view: View, example: Example): Omit<Page, "title"> {
  const text = view.text(messages);
  view.useStyles(styles, editorStyles);
  const reading = both(view.read(apiSchema), view.read(sample));
  return {
    hint: text("explorerHint"),
    tabs: EXAMPLES.filter((it) => it !== "preview" || it === example || canEdit(view)).map((it) => ({
      name: text(`example.${it}`),
      href: exampleHref(it),
      isOpen: it === example,
    })),
    body: html`<p class="lesson">${text(`lesson.${example}`)}</p>
      ${loaded(view, reading, (data) => workbenchFor(view, example, ...data).render())}`,
  };
}

/** Leaving an example ends its subscription, and keeps what was typed. */
function workbenchFor(view: View, example: Example, schema: GraphQLSchema, facts: Sample): Workbench {
  const session: Session = sessions.get(view) ?? { open: new Leases(view.host), edits: new Map() };
  sessions.set(view, session);
  return session.open.use(example, () => {
    const workbench = new Workbench(view, schema, textsOf(example, facts), session.edits.get(example));
    const release = (): void => {
      session.edits.set(example, workbench.edits);
      workbench.destroy();
    };
    return { workbench, release };
  }).workbench;
}
