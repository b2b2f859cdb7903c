import { define } from "./base/define.ts";
import { ReinsAgentPicker } from "./elements/agent-picker/agent-picker.ts";
import { ReinsEffectiveConfig } from "./elements/effective-config/effective-config.ts";
import { ReinsRuns } from "./elements/runs/runs.ts";
import { ReinsRunStats } from "./elements/run-stats/run-stats.ts";
import { ReinsBlueprints } from "./elements/blueprints/blueprints.ts";
import { ReinsAgentProfiles } from "./elements/agent-profiles/agent-profiles.ts";
import { ReinsDefaults } from "./elements/defaults/defaults.ts";
import { ReinsHistory } from "./elements/history/history.ts";
import { ReinsListSettings } from "./elements/list-settings/list-settings.ts";
import { ReinsLists } from "./elements/lists/lists.ts";
import { ReinsProfileEditor } from "./elements/profile-editor/profile-editor.ts";
import { ReinsProfiles } from "./elements/profiles/profiles.ts";
import { ReinsProposals } from "./elements/proposals/proposals.ts";
import { ReinsProvider } from "./elements/provider/provider.ts";
import { ReinsSnippets } from "./elements/snippets/snippets.ts";
import { ReinsTaskSettings } from "./elements/task-settings/task-settings.ts";
import { ReinsSchemaForm } from "./elements/schema-form/schema-form.ts";

// The provider comes first, to be listening when the others ask for it.
define("reins-provider", ReinsProvider);
define("reins-agent-picker", ReinsAgentPicker);
define("reins-effective-config", ReinsEffectiveConfig);
define("reins-runs", ReinsRuns);
define("reins-run-stats", ReinsRunStats);
define("reins-history", ReinsHistory);
define("reins-blueprints", ReinsBlueprints);
define("reins-agent-profiles", ReinsAgentProfiles);
define("reins-defaults", ReinsDefaults);
define("reins-schema-form", ReinsSchemaForm);
define("reins-list-settings", ReinsListSettings);
define("reins-lists", ReinsLists);
define("reins-profile-editor", ReinsProfileEditor);
define("reins-profiles", ReinsProfiles);
define("reins-proposals", ReinsProposals);
define("reins-snippets", ReinsSnippets);
define("reins-task-settings", ReinsTaskSettings);

declare global {
  interface HTMLElementTagNameMap {
    "reins-provider": ReinsProvider;
    "reins-agent-picker": ReinsAgentPicker;
    "reins-effective-config": ReinsEffectiveConfig;
    "reins-runs": ReinsRuns;
    "reins-run-stats": ReinsRunStats;
    "reins-history": ReinsHistory;
    "reins-blueprints": ReinsBlueprints;
    "reins-agent-profiles": ReinsAgentProfiles;
    "reins-defaults": ReinsDefaults;
    "reins-schema-form": ReinsSchemaForm;
    "reins-list-settings": ReinsListSettings;
    "reins-lists": ReinsLists;
    "reins-profile-editor": ReinsProfileEditor;
    "reins-profiles": ReinsProfiles;
    "reins-proposals": ReinsProposals;
    "reins-snippets": ReinsSnippets;
    "reins-task-settings": ReinsTaskSettings;
  }
}
