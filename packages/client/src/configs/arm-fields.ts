import type { ConfigFieldsFragment } from "../generated/operations.ts";

/** All that the server has said of one scope, whatever the subject. */
export interface ArmFields<Fields extends ConfigFieldsFragment = ConfigFieldsFragment> {
  /** The live config, which under a trial is the control. */
  config: Fields;
  trial?: { proposal: number; percent: number; config: Fields };
}

interface GivenTrial<Fields> {
  proposal: number;
  percent: number;
  controlConfig: Fields;
  trialConfig: Fields;
}

/** Under a trial, the answer's own fields only repeat one of its arms. */
export function toArmFields<Fields extends ConfigFieldsFragment>(
  answer: NoInfer<Fields> & { trial: GivenTrial<Fields> | null },
): ArmFields<Fields> {
  const { trial, ...own } = answer;
  if (!trial) return { config: own as unknown as Fields };
  const { proposal, percent, controlConfig, trialConfig } = trial;
  return { config: controlConfig, trial: { proposal, percent, config: trialConfig } };
}

export function configsOf<Fields extends ConfigFieldsFragment>({
  config,
  trial,
}: ArmFields<Fields>): Fields[] {
  return trial ? [config, trial.config] : [config];
}
