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
  allowedModels: ["Allowed models", "Erlaubte Modelle", "Modèles autorisés", "Modelli consentiti"],
  allowedGlobally: [
    "Limits the choice in every project. A project's own list narrows it further.",
    "Begrenzt die Auswahl in jedem Projekt. Die Liste eines Projekts engt sie weiter ein.",
    "Limite le choix dans chaque projet. La liste d’un projet le restreint encore.",
    "Limita la scelta in ogni progetto. L’elenco di un progetto la restringe ancora.",
  ],
  allowedInProject: [
    "Limits the choice in this project's defaults, profiles, lists and tasks.",
    "Begrenzt die Auswahl in den Vorgaben, Profilen, Listen und Aufgaben des Projekts.",
    "Limite le choix dans les réglages, profils, listes et tâches de ce projet.",
    "Limita la scelta in impostazioni, profili, liste e attività del progetto.",
  ],
  allowedByAdmin: [
    "An administrator has limited the choice.",
    "Ein Admin hat die Auswahl begrenzt.",
    "Un administrateur a limité le choix.",
    "Un amministratore ha limitato la scelta.",
  ],
  allowedAdd: ["Allow a model", "Modell erlauben", "Autoriser un modèle", "Consenti un modello"],
  allowedRemove: ["Remove {name}", "{name} entfernen", "Retirer {name}", "Rimuovi {name}"],
  allowedAll: [
    "Without a list, every model is allowed.",
    "Ohne Liste ist jedes Modell erlaubt.",
    "Sans liste, tout modèle est autorisé.",
    "Senza elenco, ogni modello è consentito.",
  ],
  allowedLeft: [
    "The global list leaves: {models}",
    "Mit der globalen Liste bleibt: {models}",
    "La liste globale laisse : {models}",
    "L’elenco globale lascia: {models}",
  ],
  allowedNone: ["no model", "kein Modell", "aucun modèle", "nessun modello"],
  allowedNotGlobally: [
    "{name} (not in the global list)",
    "{name} (nicht in der globalen Liste)",
    "{name} (hors de la liste globale)",
    "{name} (non nell’elenco globale)",
  ],
} satisfies MessageTable;
