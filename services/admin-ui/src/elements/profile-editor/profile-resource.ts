import { ClientError } from "../../client/request.ts";
import { affectsScope, type Resource } from "../../client/resource.ts";
import type { Target } from "../../editing/target.ts";
import { withScopeErrors } from "../../client/scope-errors.ts";
import { ProfileRecordDocument } from "./generated/profile-record.ts";
import type { ProfileAddress } from "./profile-address.ts";
import { ADAPTATION, profileTarget, type ProfileFields } from "./profile-target.ts";

export interface ProfileRecord {
  target: Target<ProfileFields>;
  agentName: string;
  currentVersion: string;
  versions: { version: string; number: number; createdAt: string }[];
  /** Whether the project or the global scope has a profile of this key. */
  resolves: boolean;
  inherited: { name: string; description: string; icon: string };
}

export function profileOf(address: ProfileAddress, locale: string): Resource<ProfileRecord> {
  return {
    key: ["profile", address],
    page: locale,
    async load(send) {
      const { profile, global, blueprint } = await withScopeErrors(
        send,
        address,
        send(ProfileRecordDocument, { ...address, locale }),
      );
      if (!blueprint) throw new ClientError("NOT_FOUND", "unknownAgent", { key: address.blueprint });
      const beneath = address.project && global;
      // A project's `default` follows whichever global profile is the default, and so adapts none.
      const adapted = address.key === "default" ? undefined : beneath || undefined;
      return {
        target: profileTarget(address, profile, {
          whileAbsent: adapted && {
            identity: ADAPTATION,
            guards: { expectedGlobalRevision: adapted.revision },
          },
          readAgain: async (again) => (await profileOf(address, locale).load(again)).target.stored,
        }),
        agentName: blueprint.name,
        currentVersion: blueprint.version,
        versions: blueprint.versions,
        resolves: !!(profile ?? global),
        inherited: beneath
          ? { name: beneath.displayName, description: beneath.displayDescription, icon: beneath.displayIcon }
          : blueprint,
      };
    },
    affectedBy: (change) => affectsScope(change, address),
  };
}
