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
  "record.BLUEPRINT": ["Agent", "Agent", "Agent", "Agente"],
  "record.PROFILE": ["Profile", "Profil", "Profil", "Profilo"],
  "record.GLOBAL_PROFILE": ["Global profile", "Globales Profil", "Profil global", "Profilo globale"],
  "record.PROJECT": ["Project", "Projekt", "Projet", "Progetto"],
  "record.LIST": ["List", "Liste", "Liste", "Lista"],
  "record.TASK": ["Task", "Aufgabe", "Tâche", "Attività"],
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
  "record.AGENT_TOGGLE": [
    "Agent switch",
    "Agentenschalter",
    "Activation de l’agent",
    "Attivazione dell’agente",
  ],
  "record.MODEL_REPLACEMENT": [
    "Model replacement",
    "Modellersatz",
    "Remplacement de modèle",
    "Sostituzione del modello",
  ],
} satisfies MessageTable;
