import type { Problem } from "@reins/agent-defs/internal";
import {
  childPointer,
  isGroup,
  isSecretPlaceholder,
  mapPlaceholders,
  mergeValues,
  type SettingsSchema,
  type Values,
} from "@reins/settings";
import { warning } from "../../core/errors.ts";
import { isEmpty } from "../../core/values.ts";
import { holdsSecret, matchRows, withoutSecrets } from "./match-rows.ts";

interface Keeping {
  /** The stored secrets that mustn't stay, by id. */
  displaced: Set<string>;
  warnings: Problem[];
}

/** A document's settings for one layer, with the layer's stored secrets in them. The document's marks only show where. */
export function keepSecrets(
  schema: SettingsSchema | null,
  sent: Values,
  stored: Values,
  path: string,
): { values: Values; warnings: Problem[] } {
  if (!holdsSecret(sent) && !holdsSecret(stored)) return { values: sent, warnings: [] };
  const keeping: Keeping = { displaced: displacedSecrets(schema, sent, stored), warnings: [] };
  const values = keepInGroup(keeping, sent, stored, path);

  const kept = secretsIn(values);
  const removed = [...secretsIn(stored)].filter(([id]) => !kept.has(id));
  const message = "A stored secret goes, since the document removes or replaces what held it.";
  return {
    values,
    warnings: [
      ...keeping.warnings,
      ...removed.map(([, at]) => warning("SECRET_REMOVED", message, path + at)),
    ],
  };
}

/** As in a direct write, a union's new branch doesn't get the old one's secret: it would go to another service. */
function displacedSecrets(schema: SettingsSchema | null, sent: Values, stored: Values): Set<string> {
  const inForce = (layers: Values[]): Map<string, string> => secretsIn(mergeValues(schema, layers).values);
  const lasting = inForce([stored, withoutLists((withoutSecrets(sent) ?? {}) as Values)]);
  return new Set([...inForce([stored]).keys()].filter((id) => !lasting.has(id)));
}

function withoutLists(values: Values): Values {
  const entries = Object.entries(values).filter(([, value]) => !Array.isArray(value));
  return Object.fromEntries(
    entries.map(([name, value]) => [name, isGroup(value) ? withoutLists(value) : value]),
  );
}

/** Each one's path, by its id. */
function secretsIn(values: Values): Map<string, string> {
  const found = new Map<string, string>();
  mapPlaceholders(values, ({ $secret }, path) => found.set($secret, path));
  return found;
}

function keepInGroup(keeping: Keeping, sent: Values, stored: Values, path: string): Values {
  const entries = Object.keys({ ...sent, ...stored }).map((name) => {
    const [own, kept] = [sent, stored].map((group) => (Object.hasOwn(group, name) ? group[name] : undefined));
    return [name, keep(keeping, own, kept, childPointer(path, name))] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function keep(keeping: Keeping, sent: unknown, stored: unknown, path: string, isRow = false): unknown {
  if (sent === undefined || isSecretPlaceholder(sent)) {
    // A secret that stands alone stays. One inside something else that the document lacks goes with that.
    const isAlone = holdsSecret(stored) && withoutSecrets(stored) === undefined;
    if (isAlone && ![...secretsIn({ stored }).keys()].some((id) => keeping.displaced.has(id))) return stored;
    // The setting becomes a secret here with its agent's new version, which then encrypts the stored value.
    if (sent !== undefined && stored != null && !holdsSecret(stored)) return stored;
    const message =
      "The document marks a secret here, and this server has none. Enter it in the agent's settings.";
    if (sent !== undefined) keeping.warnings.push(warning("SECRET_MISSING", message, path));
    return undefined;
  }
  if (isGroup(sent)) {
    const group = keepInGroup(keeping, sent, isGroup(stored) ? stored : {}, path);
    return isEmpty(group) && !isEmpty(sent) && !isRow ? undefined : group;
  }
  if (!Array.isArray(sent)) return sent;
  const matched = matchRows(sent, Array.isArray(stored) ? stored : [], path);
  const rows = sent
    .map((row, index) => keep(keeping, row, matched[index], childPointer(path, index), true))
    .filter((row) => row !== undefined);
  return rows.length === 0 && sent.length > 0 && !isRow ? undefined : rows;
}
