import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  listsTitle: ["Lists", "Listen", "Listes", "Liste"],
  listsHint: [
    "Each list can give its tasks an agent, a model and instructions.",
    "Jede Liste kann ihren Aufgaben Agent, Modell und Anweisungen vorgeben.",
    "Chaque liste peut donner à ses tâches un agent, un modèle et des instructions.",
    "Ogni lista può dare alle sue attività un agente, un modello e istruzioni.",
  ],
  listsSearch: ["Search lists", "Listen suchen", "Rechercher des listes", "Cerca liste"],
  listsEmpty: [
    "This project has no lists yet.",
    "Dieses Projekt hat noch keine Listen.",
    "Ce projet n’a pas encore de listes.",
    "Questo progetto non ha ancora liste.",
  ],
  listsOpenSettings: ["Settings…", "Einstellungen…", "Réglages…", "Impostazioni…"],
  listsSettingsOf: [
    "Settings for {name}",
    "Einstellungen für {name}",
    "Réglages de {name}",
    "Impostazioni di {name}",
  ],
} satisfies MessageTable;
