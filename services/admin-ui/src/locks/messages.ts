import type { MessageTable } from "../i18n/translate.ts";

export const messages = {
  lockedByHolder: ["Locked by {by}", "Gesperrt durch {by}", "Verrouillé par {by}", "Bloccato da {by}"],
  "lockHolder.GLOBAL": [
    "the global defaults",
    "die globalen Vorgaben",
    "les réglages globaux",
    "impostazioni globali",
  ],
  "lockHolder.PROJECT": [
    "the project defaults",
    "die Projektvorgaben",
    "les réglages du projet",
    "impostazioni del progetto",
  ],
  "lockHolder.GLOBAL_PROFILE": [
    "the global profile",
    "das globale Profil",
    "le profil global",
    "profilo globale",
  ],
  "lockHolder.PROJECT_PROFILE": [
    "the project's profile",
    "das Profil des Projekts",
    "le profil du projet",
    "profilo del progetto",
  ],
  "lockHolder.LIST": ["the list", "die Liste", "la liste", "lista"],
  "lockHolder.ADMIN": ["an administrator", "die Administration", "un administrateur", "un amministratore"],
  lockOff: ["Lock", "Sperren", "Verrouiller", "Blocca"],
  lockOn: ["Locked", "Gesperrt", "Verrouillé", "Bloccato"],
  lockNamed: ["Lock {name}", "{name} sperren", "Verrouiller {name}", "Blocca {name}"],
  lockHint: [
    "A locked value applies in every nearer layer, and only administrators can change it.",
    "Ein gesperrter Wert gilt in jeder näheren Ebene. Nur die Administration kann ihn ändern.",
    "Une valeur verrouillée vaut à tous les niveaux plus proches. Seuls les administrateurs la modifient.",
    "Un valore bloccato vale in ogni livello più vicino. Solo gli amministratori possono cambiarlo.",
  ],
  "lockReserve./enabled": [
    "Only administrators switch agents on and off",
    "Nur die Administration schaltet Agenten ein und aus",
    "Seuls les administrateurs activent et désactivent les agents",
    "Solo gli amministratori attivano e disattivano gli agenti",
  ],
  "lockReserve./workingDir": [
    "Only administrators change a list's working directory",
    "Nur die Administration ändert das Arbeitsverzeichnis einer Liste",
    "Seuls les administrateurs changent le dossier de travail d’une liste",
    "Solo gli amministratori cambiano la cartella di lavoro di una lista",
  ],
} satisfies MessageTable;
