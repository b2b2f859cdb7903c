import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  taskSettings: [
    "Agent settings (overrides)",
    "Agenteneinstellungen (Abweichungen)",
    "Réglages de l’agent (dérogations)",
    "Impostazioni dell’agente (eccezioni)",
  ],
  overridden: ["{count} overridden", "{count} abweichend", "Dérogations : {count}", "Eccezioni: {count}"],
  allInherited: ["All inherited", "Alles geerbt", "Tout est hérité", "Tutto ereditato"],
  taskRunning: ["Running", "Läuft", "En cours", "In esecuzione"],
  taskRunningHint: [
    "This task is running. Its settings can be changed again when the run ends.",
    "Diese Aufgabe läuft. Ihre Einstellungen lassen sich wieder ändern, wenn der Lauf endet.",
    "Cette tâche est en cours. Ses réglages seront de nouveau modifiables à la fin de l’exécution.",
    "Questa attività è in esecuzione. Le sue impostazioni torneranno modificabili al termine.",
  ],
} satisfies MessageTable;
