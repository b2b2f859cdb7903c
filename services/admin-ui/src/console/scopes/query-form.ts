import type { View } from "../../base/view.ts";
import { defaultEndpoint } from "../../client/default-endpoint.ts";
import { CopyBox } from "../parts/copy-box.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import type { ProjectScope } from "../routes.ts";
import { messages } from "./messages.ts";

/** Shows the query that a worker would send for this place. */
export function queryForm(view: View, scope: ProjectScope): DialogForm {
  const text = view.text(messages);
  const args = Object.entries(scope).map(([name, key]) => `${name}: ${JSON.stringify(key)}`);
  const box = new CopyBox(
    view,
    `query {
  effectiveConfig(${args.join(", ")}) {
    agent { blueprintKey }
    model
    systemPrompt
    values
  }
}`,
  );
  return () => ({
    title: text("query"),
    hint: text("queryHint", { endpoint: defaultEndpoint }),
    fields: box.render("GraphQL"),
  });
}
