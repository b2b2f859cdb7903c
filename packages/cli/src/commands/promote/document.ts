// What a promotion makes of the two servers' documents. A place in one is a path such as "global/snippets/tone".

type Keyed<Value = unknown> = Record<string, Value>;

interface Scope {
  override?: { values?: Keyed } | null;
  profiles?: Keyed<Keyed>;
  snippets?: Keyed;
  modelReplacements?: Keyed;
  enabled?: Keyed;
  lists?: Keyed<Scope>;
}

export type ConfigDocument = { global?: Scope; projects?: Keyed<Scope> };

/** The source's document as it is to be applied, and the places that it leaves out for want of their agent. */
export function documentToApply(
  source: ConfigDocument,
  agentKeys: Set<string>,
): { document: ConfigDocument; leftOut: string[] } {
  const leftOut: string[] = [];
  function ofKnownAgents<Value>(byAgent: Keyed<Value>, place: string): Keyed<Value> {
    const entries = Object.entries(byAgent);
    leftOut.push(...entries.filter(([key]) => !agentKeys.has(key)).map(([key]) => `${place}/${key}`));
    return Object.fromEntries(entries.filter(([key]) => agentKeys.has(key)));
  }
  function scopeToApply({ override, profiles, enabled, lists, ...rest }: Scope, place: string): Scope {
    const values = override?.values && ofKnownAgents(override.values, `${place}/override/values`);
    return {
      ...rest,
      // An export has no override once its last field is cleared, and only null clears the target's.
      override: override ? { ...override, values } : null,
      profiles: profiles && ofKnownAgents(profiles, `${place}/profiles`),
      enabled: enabled && ofKnownAgents(enabled, `${place}/enabled`),
      lists: lists && scopesToApply(lists, `${place}/lists`),
    };
  }
  function scopesToApply(scopes: Keyed<Scope>, place: string): Keyed<Scope> {
    return Object.fromEntries(
      Object.entries(scopes).map(([key, scope]) => [key, scopeToApply(scope, `${place}/${key}`)]),
    );
  }
  const global = scopeToApply(source.global ?? {}, "global");
  const projects = scopesToApply(source.projects ?? {}, "projects");
  return { document: { ...source, global, projects }, leftOut };
}

/** The places of the records that the target has and the source lacks. */
export function placesOnlyIn(target: ConfigDocument, source: ConfigDocument): string[] {
  const shared = new Set(placesIn(source));
  return placesIn(target).filter((place) => !shared.has(place));
}

function placesIn({ global = {}, projects = {} }: ConfigDocument): string[] {
  const within = (place: string, entries: Keyed = {}): string[] =>
    Object.keys(entries).map((key) => `${place}/${key}`);
  const inScope = (place: string, scope: Scope): string[] => [
    ...Object.entries(scope.profiles ?? {}).flatMap(([key, own]) => within(`${place}/profiles/${key}`, own)),
    ...(["snippets", "modelReplacements", "enabled", "lists"] as const).flatMap((name) =>
      within(`${place}/${name}`, scope[name]),
    ),
  ];
  return [
    ...inScope("global", global),
    ...Object.entries(projects).flatMap(([key, project]) => inScope(`projects/${key}`, project)),
  ];
}
