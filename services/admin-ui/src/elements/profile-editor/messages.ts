import type { MessageTable } from "../../i18n/translate.ts";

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
  profileInheritIcon: ["Reset icon", "Symbol zurücksetzen", "Réinitialiser l’icône", "Ripristina l’icona"],
  profileVersion: ["Version", "Version", "Version", "Versione"],
  profileVersionHint: [
    "Holds the agent's prompt and settings at one version.",
    "Hält Prompt und Einstellungen des Agenten auf einer Version.",
    "Fige le prompt et les réglages de l’agent à une version.",
    "Mantiene prompt e impostazioni dell’agente a una versione.",
  ],
  profileCurrentVersion: ["current", "aktuell", "actuelle", "attuale"],
  profileUnpinned: ["no pin here", "hier nicht festgelegt", "non figée ici", "non fissata qui"],
  profileLanguages: ["Other languages", "Weitere Sprachen", "Autres langues", "Altre lingue"],
  profileAddLanguage: ["Add a language", "Sprache hinzufügen", "Ajouter une langue", "Aggiungi una lingua"],
  profileRemoveLanguage: [
    "Remove {language}",
    "{language} entfernen",
    "Retirer : {language}",
    "Rimuovi {language}",
  ],
} satisfies MessageTable;
