import { defaultProfileKey } from "../../core/cascade/choose-agent.ts";
import type { ProfileRecord } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";
import { maskProfile } from "../secrets/secrets-in-the-past.ts";

/** Where a project keeps its changes to the way that an agent runs by default. */
export interface OwnLayer {
  project: string;
  blueprint: string;
  key: string;
  profile: ProfileRecord | null;
}

export async function ownLayer(context: Context, project: string, blueprint: string): Promise<OwnLayer> {
  const layers = await context.loadLayers({ project, blueprint }, context);
  const profiles = layers.agent(blueprint)?.profiles ?? [];
  const applied = defaultProfileKey(profiles);
  const own = profiles.find(({ projectId, key }) => projectId !== null && key === applied) ?? null;
  const profile =
    own && layers.loggedAt !== undefined ? await maskProfile(context.store, own, layers.loggedAt) : own;
  return { project, blueprint, profile, key: profile?.key ?? freeKey(profiles, applied) };
}

/** Under the key of a profile that isn't in force, a new default would bring that profile's content with it. */
function freeKey(profiles: ProfileRecord[], applied: string | undefined): string {
  const taken = new Set(profiles.map(({ key }) => key).filter((key) => key !== applied));
  let key = "default";
  for (let number = 2; taken.has(key); number++) key = `default-${number}`;
  return key;
}
