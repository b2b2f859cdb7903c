import { html } from "lit";
import type { View } from "../../base/view.ts";
import { ReinsError } from "../../client/request.ts";
import { messages as fieldMessages } from "../../fields/messages.ts";
import { keyFromName } from "../../ui/key-from-name.ts";
import { loaded } from "../../ui/loaded.ts";
import { textRow } from "../parts/inputs.ts";
import type { Question } from "../parts/questions.ts";
import { write } from "../parts/write.ts";
import { kindOf, placeHref, type Kind, type Place } from "../routes.ts";
import { NameListDocument, NameProjectDocument, NameTaskDocument } from "./generated/scopes.ts";
import { messages } from "./messages.ts";
import { trailTo, type Entry } from "./resources.ts";

/** Asks for a name, and a key that is made from it unless one is given. Only a project has no parent. */
export function addQuestion(view: View, kind: Kind, parent?: Place): Question {
  const text = view.text(messages);
  let name = "";
  let typedKey = "";

  async function run(): Promise<void> {
    const key = typedKey.trim() || keyFromName(name);
    const place = { project: key, ...parent, [kind]: key };
    await saveName(view, place, name, 0).catch((error: unknown) => {
      const isTaken = ReinsError.from(error).code === "CONFLICT";
      throw isTaken ? new ReinsError("CONFLICT", text("keyTaken", { key })) : error;
    });
    location.hash = placeHref(place);
  }

  return () => ({
    title: text(`${kind}Add`),
    fields: html`${nameRow(view, kind, name, (typed) => (name = typed))}
    ${textRow(view, {
      id: "key",
      label: text("key"),
      hint: text("keyHint"),
      placeholder: keyFromName(name),
      value: typedKey,
      onChange: (typed) => (typedKey = typed),
    })}`,
    answer: { label: text(`${kind}Add`), run },
  });
}

export function renameQuestion(view: View, { place, name: before }: Entry): Question {
  const text = view.text(messages);
  let name = before;
  return () => {
    // Saving without its revision would bring back something that has been deleted meanwhile.
    const trail = view.read(trailTo(place));
    const revision = trail.error ? undefined : trail.data?.at(-1)?.revision;
    return {
      title: text("renameTitle", { name: before }),
      hint: text(revision === 0 ? "deletedMeanwhile" : "renameHint"),
      fields: loaded(view, trail, () => nameRow(view, kindOf(place), name, (typed) => (name = typed))),
      answer: {
        label: view.text(fieldMessages)("save"),
        run: revision ? () => saveName(view, place, name, revision) : undefined,
      },
    };
  };
}

function nameRow(view: View, kind: Kind, value: string, onChange: (name: string) => void): unknown {
  const label = view.text(messages)(`${kind}Name`);
  return textRow(view, { id: "name", label, value, onChange, isRequired: true });
}

async function saveName(view: View, place: Place, typed: string, revision: number): Promise<void> {
  const { project, list, task } = place;
  const fields = { name: typed.trim(), revision };
  if (task) await write(view, NameTaskDocument, { project, list, key: task, ...fields });
  else if (list) await write(view, NameListDocument, { project, key: list, ...fields });
  else await write(view, NameProjectDocument, { key: project, ...fields });
}
