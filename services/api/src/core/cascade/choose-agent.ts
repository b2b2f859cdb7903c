import type { Problem } from "@reins/agent-defs/internal";
import { blueprintNotFound, profileNotFound, quote, ReinsError, warning } from "../errors.ts";
import type { ProfileRecord } from "../records.ts";
import { contest, type Offer } from "./candidates.ts";
import type { AgentChoice, AgentLayers, Candidate, CascadeRequest, Layer, Layers } from "./types.ts";

export interface ChosenAgent extends Omit<AgentLayers, "profiles"> {
  globalProfile: ProfileRecord | undefined;
  projectProfile: ProfileRecord | undefined;
  candidates: Candidate<AgentChoice>[];
  problems: Problem[];
}

const REQUEST_LAYER: Layer = { kind: "REQUEST", key: null, revision: 0 };

/** Picks the blueprint and its profiles. `offers` are the overrides' choices, nearest first. */
export function chooseAgent(
  layers: Layers,
  request: Pick<CascadeRequest, "blueprint" | "profile">,
  offers: Offer<AgentChoice>[],
): ChosenAgent | null {
  const stored = contest(offers);
  // Those that are nearer than a lock aren't asked at all, not even for a profile.
  const choices = stored.slice(stored.findIndex(({ used }) => used));
  const requestedProfile = request.profile ?? null;
  const blueprintKey = request.blueprint ?? choices[0]?.value.blueprintKey;
  if (blueprintKey === undefined) {
    if (requestedProfile === null) return null;
    const message = `Profile ${quote(requestedProfile)} can't be found, since no layer chooses an agent here. Pass its blueprint too.`;
    throw new ReinsError("NOT_FOUND", message, "/profile");
  }

  const agent = layers.agent(blueprintKey);
  if (!agent) throw blueprintNotFound(blueprintKey);
  const exists = (key: string): boolean => agent.profiles.some((profile) => profile.key === key);
  if (requestedProfile !== null && !exists(requestedProfile)) {
    throw profileNotFound(blueprintKey, requestedProfile);
  }

  const nearest = choices.find((choice) => choice.value.blueprintKey === blueprintKey);
  const wanted = requestedProfile === null ? (nearest?.value.profileKey ?? null) : null;
  const storedProfile = wanted !== null && exists(wanted) ? wanted : null;

  const nearestIsUsed = request.blueprint == null || storedProfile !== null;
  const candidates = stored.map((choice) => ({ ...choice, used: choice === nearest && nearestIsUsed }));
  if (request.blueprint != null || requestedProfile !== null) {
    const value = { blueprintKey, profileKey: requestedProfile };
    candidates.unshift({ layer: REQUEST_LAYER, value, used: true, locked: false });
  }

  return {
    blueprint: agent.blueprint,
    pinnedAt: agent.pinnedAt,
    switchedOn: agent.switchedOn,
    ...stackProfiles(agent.profiles, requestedProfile ?? storedProfile),
    candidates,
    problems: wanted !== null && storedProfile === null ? [profileMissing(blueprintKey, wanted)] : [],
  };
}

function stackProfiles(
  profiles: ProfileRecord[],
  chosenKey: string | null,
): Pick<ChosenAgent, "globalProfile" | "projectProfile"> {
  const global = profiles.filter((profile) => profile.projectId === null);
  const own = profiles.filter((profile) => profile.projectId !== null);
  const globalDefault = global.find((profile) => profile.isDefault);
  const key = chosenKey ?? own.find((profile) => profile.isDefault)?.key ?? globalDefault?.key;

  const projectProfile = own.find((profile) => profile.key === key);
  // A project's `default` means "our changes to whatever the default is", so it follows a new global default.
  const namesake = projectProfile?.key === "default" ? undefined : global.find((it) => it.key === key);
  return { projectProfile, globalProfile: namesake ?? globalDefault };
}

function profileMissing(blueprintKey: string, key: string): Problem {
  const message = `An override chooses profile ${quote(key)} of ${quote(blueprintKey)}, which doesn't exist, so the default applies. Choose another, or create it again.`;
  return warning("PROFILE_MISSING", message, "/agent");
}
