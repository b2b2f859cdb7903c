export interface Choice {
  blueprint: string | null;
  profile: string | null;
}

/** A key may hold any character, so the separator is escaped in the first. */
export function valueOf(blueprint: string, profile: string | null): string {
  const escaped = blueprint.replace(/[%#]/g, encodeURIComponent);
  return profile ? `${escaped}#${profile}` : escaped;
}

export function choiceOf(value: string): Choice {
  const [blueprint = "", ...profile] = value.split("#");
  return {
    blueprint: blueprint.replace(/%2[35]/g, decodeURIComponent) || null,
    profile: profile.join("#") || null,
  };
}
