import { copyJson, getOwn, sameJson, setOwn, type JsonObject } from "../json.ts";
import { chooseForObjects } from "../merge/choose-branches.ts";
import type { Entry } from "../merge/stack.ts";
import type { Matcher } from "../patterns/matcher.ts";
import { isGroup } from "../placeholders.ts";
import { childPointer } from "../pointer.ts";
import { isOldName, readField } from "../schema/fields.ts";
import type { Shape } from "../schema/shape.ts";
import type { SettingsIssue, Values } from "../types.ts";
import { Checker } from "../validation/checker.ts";
import { quote, sentence } from "../validation/messages.ts";

/** Merges `set` into what a layer stores. `effective` supplies the tags that the layer inherits. */
export function mergeIntoStored(
  root: Shape,
  sources: { set: Values; stored: Values; effective: Values },
  matches: Matcher,
): { values: Values; errors: SettingsIssue[] } {
  const checker = new Checker(matches);
  const errors: SettingsIssue[] = [];

  function mergeGroup(
    start: Shape,
    set: JsonObject,
    stored: unknown,
    effective: unknown,
    path: string,
  ): JsonObject {
    const own: Entry = { layer: 1, value: stored, live: isGroup(stored) };
    const beneath: Entry = { layer: 0, value: effective, live: isGroup(effective) };
    const stack = [{ layer: 2, value: set, live: true }, own, beneath];
    const { shape, fields, tags } = chooseForObjects(start, stack, checker);

    // An object that is sent whole takes the order in which it is sent.
    const isWhole = !own.live || Object.keys(stored as JsonObject).every((key) => Object.hasOwn(set, key));
    const result = isWhole ? {} : { ...(stored as JsonObject) };
    for (const [name, holder] of tags) {
      // An inner union's new tag replaces the stored object, but not the outer union's tag.
      if (holder === own && !own.live) setOwn(result, name, readField(fields, stored, name));
    }
    for (const [key, value] of Object.entries(set)) {
      const at = childPointer(path, key);
      if (isOldName(fields, key) && !sameJson(value, getOwn(stored, key))) {
        const complaint = `is now named ${quote(fields.newNames.get(key)?.[0])}. Set it under that name`;
        errors.push({ code: "INVALID_VALUE", path: at, message: sentence(at, complaint) });
      }
      const property = shape.property(key, matches);
      if (isGroup(value) && !property.secret) {
        // A renamed group starts from what its old name holds, which it will hide from now on.
        const held = copyJson(readField(fields, own.live ? stored : undefined, key));
        setOwn(result, key, mergeGroup(property, value, held, beneath.live && getOwn(effective, key), at));
      } else {
        setOwn(result, key, value);
      }
    }
    return result;
  }

  return { values: mergeGroup(root, sources.set, sources.stored, sources.effective, ""), errors };
}
