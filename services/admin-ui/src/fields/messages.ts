import type { MessageTable } from "../i18n/translate.ts";

/** For the editors that have a Save button. */
export const messages = {
  save: ["Save", "Speichern", "Enregistrer", "Salva"],
  propose: ["Propose", "Vorschlagen", "Proposer", "Proponi"],
  cancel: ["Cancel", "Abbrechen", "Annuler", "Annulla"],
  close: ["Close", "Schließen", "Fermer", "Chiudi"],
  unsavedChanges: [
    "You have unsaved changes.",
    "Sie haben ungespeicherte Änderungen.",
    "Vous avez des modifications non enregistrées.",
    "Ci sono modifiche non salvate.",
  ],
  keepEditing: ["Keep editing", "Weiter bearbeiten", "Continuer", "Continua a modificare"],
  generalSection: ["General", "Allgemein", "Général", "Generale"],
  nameField: ["Name", "Name", "Nom", "Nome"],
  nameRequired: ["Enter a name.", "Geben Sie einen Namen ein.", "Saisissez un nom.", "Inserisci un nome."],
} satisfies MessageTable;
