import type { MessageTable } from "../i18n/translate.ts";

export const messages = {
  profileEdit: ["Edit profile", "Profil bearbeiten", "Modifier le profil", "Modifica profilo"],
  profileOfProject: [
    "{name}, in this project",
    "{name}, in diesem Projekt",
    "{name}, dans ce projet",
    "{name}, in questo progetto",
  ],
  profileOfAll: [
    "{name}, in every project",
    "{name}, in allen Projekten",
    "{name}, dans tous les projets",
    "{name}, in tutti i progetti",
  ],
  profileDescription: ["Description", "Beschreibung", "Description", "Descrizione"],
  profileIcon: ["Icon", "Symbol", "Icône", "Icona"],
  profileLanguages: ["Other languages", "Weitere Sprachen", "Autres langues", "Altre lingue"],
  profileAddLanguage: ["Add a language", "Sprache hinzufügen", "Ajouter une langue", "Aggiungi una lingua"],
  profileRemoveLanguage: [
    "Remove {language}",
    "{language} entfernen",
    "Retirer : {language}",
    "Rimuovi {language}",
  ],
} satisfies MessageTable;
