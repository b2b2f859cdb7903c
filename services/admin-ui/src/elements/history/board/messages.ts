import type { MessageTable } from "../../../i18n/translate.ts";

export const messages = {
  historyBoard: [
    "Include board activity",
    "Mit Board-Aktivität",
    "Inclure l’activité du tableau",
    "Includi i movimenti della bacheca",
  ],
  historyBoardHint: [
    "Tasks and lists that were created, renamed, moved or deleted",
    "Aufgaben und Listen, die angelegt, umbenannt, verschoben oder gelöscht wurden",
    "Tâches et listes créées, renommées, déplacées ou supprimées",
    "Attività e liste create, rinominate, spostate o eliminate",
  ],
  historyOnlyBoard: [
    "No change of configuration yet. Only tasks and lists have changed.",
    "Noch keine Änderung der Konfiguration. Nur Aufgaben und Listen haben sich geändert.",
    "Aucune modification de la configuration. Seules des tâches et des listes ont changé.",
    "Nessuna modifica alla configurazione. Sono cambiate solo attività e liste.",
  ],
  historyOnlyBoardMatches: [
    "No change of configuration matches, but changes to tasks or lists do.",
    "Keine Änderung der Konfiguration passt, aber Änderungen an Aufgaben oder Listen.",
    "Aucune modification de la configuration ne correspond, mais des modifications de tâches ou de listes, oui.",
    "Nessuna modifica alla configurazione corrisponde, ma alcune modifiche ad attività o liste sì.",
  ],
  historyShowBoard: [
    "Show board activity",
    "Board-Aktivität anzeigen",
    "Afficher l’activité du tableau",
    "Mostra i movimenti della bacheca",
  ],
  historyAll: [
    "Show all {count} changes",
    "Alle {count} Änderungen anzeigen",
    "Afficher les {count} modifications",
    "Mostra tutte le {count} modifiche",
  ],
  "historyCount.created": [
    "{count} created",
    "{count} angelegt",
    "créations : {count}",
    "creazioni: {count}",
  ],
  "historyCount.updated": [
    "{count} changed",
    "{count} geändert",
    "modifications : {count}",
    "modifiche: {count}",
  ],
  "historyCount.deleted": [
    "{count} deleted",
    "{count} gelöscht",
    "suppressions : {count}",
    "eliminazioni: {count}",
  ],
  "records.BLUEPRINT": ["Agents", "Agenten", "Agents", "Agenti"],
  "records.PROFILE": ["Profiles", "Profile", "Profils", "Profili"],
  "records.PROJECT": ["Projects", "Projekte", "Projets", "Progetti"],
  "records.LIST": ["Lists", "Listen", "Listes", "Liste"],
  "records.TASK": ["Tasks", "Aufgaben", "Tâches", "Attività"],
  "records.SNIPPET": ["Snippets", "Bausteine", "Fragments", "Frammenti"],
} satisfies MessageTable;
