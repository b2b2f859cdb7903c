import { kindNames } from "../../client/kinds.ts";
import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  historyTitle: ["History", "Verlauf", "Historique", "Cronologia"],
  historyHint: [
    "Who changed what, and when.",
    "Wer was wann geändert hat.",
    "Qui a modifié quoi, et quand.",
    "Chi ha cambiato che cosa, e quando.",
  ],
  historyEmpty: ["No changes yet.", "Noch keine Änderungen.", "Aucune modification.", "Nessuna modifica."],
  historyCommit: [
    "Change #{revision}",
    "Änderung #{revision}",
    "Modification #{revision}",
    "Modifica #{revision}",
  ],
  historyMore: [
    "Show {count} more",
    "{count} weitere anzeigen",
    "Afficher {count} de plus",
    "Mostra altre {count}",
  ],
  historyLess: ["Show less", "Weniger anzeigen", "Afficher moins", "Mostra meno"],
  "change.CREATED": ["Created", "Angelegt", "Création", "Creazione"],
  "change.DELETED": ["Deleted", "Gelöscht", "Suppression", "Eliminazione"],
  ...kindNames,
  "record.GLOBAL_PROFILE": ["Global profile", "Globales Profil", "Profil global", "Profilo globale"],
  "record.GLOBAL_OVERRIDE": [
    "Global defaults",
    "Globale Vorgaben",
    "Réglages globaux",
    "Impostazioni globali",
  ],
  "record.PROJECT_OVERRIDE": [
    "Project defaults",
    "Projektvorgaben",
    "Réglages du projet",
    "Impostazioni del progetto",
  ],
  "record.LIST_OVERRIDE": [
    "List settings",
    "Listeneinstellungen",
    "Réglages de la liste",
    "Impostazioni della lista",
  ],
  "record.TASK_OVERRIDE": [
    "Task settings",
    "Aufgabeneinstellungen",
    "Réglages de la tâche",
    "Impostazioni dell’attività",
  ],
  revert: ["Revert", "Zurücknehmen", "Rétablir", "Ripristina"],
  revertTitle: [
    "Revert change #{revision}?",
    "Änderung #{revision} zurücknehmen?",
    "Revenir sur la modification #{revision} ?",
    "Annullare la modifica #{revision}?",
  ],
  revertHint: [
    "It is undone by a new change, which can be reverted too.",
    "Das ergibt eine neue Änderung, die sich auch zurücknehmen lässt.",
    "Cela crée une nouvelle modification, elle aussi réversible.",
    "Crea una nuova modifica, a sua volta reversibile.",
  ],
  revertConflict: [
    "The same fields were changed again since. Reverting overwrites that too.",
    "Dieselben Felder wurden seither wieder geändert. Auch das wird überschrieben.",
    "Les mêmes champs ont été modifiés depuis. Cela sera aussi écrasé.",
    "Gli stessi campi sono stati modificati in seguito. Anche questo sarà sovrascritto.",
  ],
  revertForce: ["Revert anyway", "Trotzdem zurücknehmen", "Rétablir quand même", "Ripristina comunque"],
  revertNothing: [
    "Everything is already as it was before.",
    "Alles ist bereits wie zuvor.",
    "Tout est déjà comme avant.",
    "È già tutto come prima.",
  ],
  revertRest: ["and {count} more", "und {count} weitere", "et {count} de plus", "e altre {count}"],
  revertNote: ["Reason (optional)", "Grund (optional)", "Motif (facultatif)", "Motivo (facoltativo)"],
} satisfies MessageTable;
