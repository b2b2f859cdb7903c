import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  globalDefaults: ["Global defaults", "Globale Vorgaben", "Réglages globaux", "Impostazioni globali"],
  globalDefaultsHint: [
    "Every project starts from these.",
    "Jedes Projekt geht von diesen Vorgaben aus.",
    "Chaque projet part de ces réglages.",
    "Ogni progetto parte da queste impostazioni.",
  ],
  projectDefaults: ["Project defaults", "Projektvorgaben", "Réglages du projet", "Impostazioni del progetto"],
  projectDefaultsHint: [
    "Every list and task in this project starts from these.",
    "Jede Liste und Aufgabe des Projekts geht von diesen Vorgaben aus.",
    "Chaque liste et tâche du projet part de ces réglages.",
    "Ogni lista e attività del progetto parte da queste impostazioni.",
  ],
  listDefaults: ["List defaults", "Listenvorgaben", "Réglages de la liste", "Impostazioni della lista"],
  listDefaultsHint: [
    "Every task in this list starts from these.",
    "Jede Aufgabe dieser Liste geht von diesen Vorgaben aus.",
    "Chaque tâche de cette liste part de ces réglages.",
    "Ogni attività di questa lista parte da queste impostazioni.",
  ],
} satisfies MessageTable;
