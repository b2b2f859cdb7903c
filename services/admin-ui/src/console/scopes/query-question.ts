import type { View } from "../../base/view.ts";
import { defaultEndpoint } from "../../client/default-endpoint.ts";
import { CopyBox } from "../parts/copy-box.ts";
import type { Question } from "../parts/questions.ts";
import type { Place } from "../routes.ts";
import { messages } from "./messages.ts";

/** Shows the query that a worker would send for this place. */
export function queryQuestion(view: View, place: Place): Question {
  const text = view.text(messages);
  const args = Object.entries(place).map(([name, key]) => `${name}: ${JSON.stringify(key)}`);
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
