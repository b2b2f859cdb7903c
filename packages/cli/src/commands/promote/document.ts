// What a promotion makes of the two servers' documents. A place in one is a path such as "global/snippets/tone".

type Keyed<Value = unknown> = Record<string, Value>;

interface Override {
  values?: Keyed;
  locks?: string[];
}

/** The global scope, a project or a list. */
interface Scope {
  name?: string;
  workingDir?: string;
  override?: Override | null;
  profiles?: Keyed<Keyed>;
  snippets?: Keyed;
  modelReplacements?: Keyed;
  enabled?: Keyed;
  lists?: Keyed<Scope>;
}

export type ConfigDocument = { global?: Scope; projects?: Keyed<Scope> };

export interface Side {
  document: ConfigDocument;
  agentKeys: Set<string>;
}

/** A list whose folder differs. A side is null where that server sets none. */
export interface WorkingDir {
  place: string;
  source: string | null;
  target: string | null;
}

interface ToApply {
  document: ConfigDocument;
  /** The source's places that the document lacks, for want of their agent. */
  leftOut: string[];
  /** The target's places that stay, though the source lacks them. */
  onlyOnTarget: string[];
  workingDirs: WorkingDir[];
  clearsGlobalOverride: boolean;
}

/** The source's document, with what is the target's own in place of the source's. */
export function documentToApply(source: Side, target: Side): ToApply {
  const leftOut: string[] = [];
  const onlyOnTarget: string[] = [];
  const workingDirs: WorkingDir[] = [];

  function ofKnownAgents<Value>(byAgent: Keyed<Value>, place: string): Keyed<Value> {
    const entries = Object.entries(byAgent);
    leftOut.push(...entries.filter(([key]) => !target.agentKeys.has(key)).map(([key]) => `${place}/${key}`));
    return Object.fromEntries(entries.filter(([key]) => target.agentKeys.has(key)));
  }

  // An override is applied whole, so the settings that are to stay have to be sent back. Their secrets are only marks.
  function overrideToApply(given: Override, own: Override, place: string): Override {
    const kept = Object.entries(own.values ?? {}).filter(([key]) => !source.agentKeys.has(key));
    const keptKeys = kept.map(([key]) => key);
    onlyOnTarget.push(...keptKeys.map((key) => `${place}/values/${key}`));
    const carried = given.values && ofKnownAgents(given.values, `${place}/values`);
    const notCarried = Object.keys(given.values ?? {}).filter((key) => !target.agentKeys.has(key));
    return {
      ...given,
      values: kept.length > 0 ? { ...carried, ...Object.fromEntries(kept) } : carried,
      locks: [
        ...(given.locks ?? []).filter((lock) => !locksSettingOf([...notCarried, ...keptKeys], lock)),
        ...(own.locks ?? []).filter((lock) => locksSettingOf(keptKeys, lock)),
      ],
    };
  }

  /** `own` is undefined for a project or a list that the target lacks. */
  function scopeToApply(given: Scope, own: Scope | undefined, place: string): Scope {
    const { name, workingDir, override, profiles, enabled, lists } = given;
    const shared = new Set(recordsIn(given));
    onlyOnTarget.push(...recordsIn(own ?? {}).flatMap((it) => (shared.has(it) ? [] : `${place}/${it}`)));
    if (workingDir !== own?.workingDir)
      workingDirs.push({ place, source: workingDir ?? null, target: own?.workingDir ?? null });
    return {
      ...given,
      // Without a name the stored one stays, whereas a list without a workingDir loses it.
      name: own ? undefined : name,
      workingDir: own?.workingDir,
      override: override && overrideToApply(override, own?.override ?? {}, `${place}/override`),
      profiles: profiles && ofKnownAgents(profiles, `${place}/profiles`),
      enabled: enabled && ofKnownAgents(enabled, `${place}/enabled`),
      lists: lists && scopesToApply(lists, own?.lists ?? {}, `${place}/lists`),
    };
  }

  function scopesToApply(given: Keyed<Scope>, own: Keyed<Scope>, place: string): Keyed<Scope> {
    const owned = new Map(Object.entries(own));
    return Object.fromEntries(
      Object.entries(given).map(([key, it]) => [key, scopeToApply(it, owned.get(key), `${place}/${key}`)]),
    );
  }

  const { global: given = {}, projects: givenProjects = {} } = source.document;
  const { global: own = {}, projects: ownProjects = {} } = target.document;
  // The global override counts in every hash, so it alone goes where the source has none.
  const global = scopeToApply(given, { ...own, override: given.override && own.override }, "global");
  global.override ??= null;
  const projects = scopesToApply(givenProjects, ownProjects, "projects");
  return {
    document: { ...source.document, global, projects },
    leftOut,
    onlyOnTarget,
    workingDirs,
    clearsGlobalOverride: Boolean(own.override && !given.override),
  };
}

function locksSettingOf(agentKeys: string[], lock: string): boolean {
  const escaped = agentKeys.map((key) => key.replaceAll("~", "~0").replaceAll("/", "~1"));
  return escaped.some((key) => lock.startsWith(`/values/${key}/`));
}

/** The places of a scope's own records, from the scope. */
function recordsIn(scope: Scope): string[] {
  const within = (place: string, entries: Keyed = {}): string[] =>
    Object.keys(entries).map((key) => `${place}/${key}`);
  return [
    ...(scope.override ? ["override"] : []),
    ...Object.entries(scope.profiles ?? {}).flatMap(([key, own]) => within(`profiles/${key}`, own)),
    ...(["snippets", "modelReplacements", "enabled", "lists"] as const).flatMap((name) =>
      within(name, scope[name]),
    ),
  ];
}
