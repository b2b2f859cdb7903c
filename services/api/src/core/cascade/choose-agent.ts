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
  request: Pick<CascadeRequest, "blueprint" | "profile" | "useDefaultProfile" | "beneath">,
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
  // The editor of a project's profile asks what it inherits before the profile is stored.
  const isEdited = request.beneath === "PROJECT_PROFILE" && requestedProfile !== null;
  if (requestedProfile !== null && !isEdited && !exists(requestedProfile)) {
    throw profileNotFound(blueprintKey, requestedProfile);
  }

  const nearest = choices.find((choice) => choice.value.blueprintKey === blueprintKey);
  const wanted =
    requestedProfile === null && !request.useDefaultProfile ? (nearest?.value.profileKey ?? null) : null;
  const storedProfile = wanted !== null && exists(wanted) ? wanted : null;

  const nearestIsUsed = request.blueprint == null || storedProfile !== null;
  const candidates = stored.map((choice) => ({ ...choice, used: choice === nearest && nearestIsUsed }));
  if (request.blueprint != null || requestedProfile !== null) {
    const value = { blueprintKey, profileKey: requestedProfile };
    candidates.unshift({ layer: REQUEST_LAYER, value, used: true, locked: false });
  }

  const key = requestedProfile ?? storedProfile ?? defaultProfileKey(agent.profiles);
  const projectProfile = agent.profiles.find((it) => it.projectId !== null && it.key === key);
  return {
    blueprint: agent.blueprint,
    pinnedAt: agent.pinnedAt,
    switchedOn: agent.switchedOn,
    projectProfile,
    globalProfile: globalProfileFor(agent.profiles, key, isEdited || !!projectProfile),
    candidates,
    problems: wanted !== null && storedProfile === null ? [profileMissing(blueprintKey, wanted)] : [],
  };
}

/** The key of the profile that applies where nothing chooses one: the project's default, else the global one. */
export function defaultProfileKey(profiles: ProfileRecord[]): string | undefined {
  const defaults = profiles.filter(({ isDefault }) => isDefault);
  return (defaults.find(({ projectId }) => projectId !== null) ?? defaults[0])?.key;
}

export function globalProfileFor(
  profiles: ProfileRecord[],
  key: string | undefined,
  projectHasOne: boolean,
): ProfileRecord | undefined {
  const global = profiles.filter((profile) => profile.projectId === null);
  // A project's `default` means "our changes to whatever the default is", so it follows a new global default.
  const namesake = projectHasOne && key === "default" ? undefined : global.find((it) => it.key === key);
  return namesake ?? global.find(({ isDefault }) => isDefault);
}

function profileMissing(blueprintKey: string, key: string): Problem {
  const message = `An override chooses profile ${quote(key)} of ${quote(blueprintKey)}, which doesn't exist, so the default applies. Choose another, or create it again.`;
  return warning("PROFILE_MISSING", message, "/agent");
}
