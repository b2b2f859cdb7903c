import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  profilesTitle: ["Profiles", "Profile", "Profils", "Profili"],
  profilesHint: [
    "Named ways to run an agent, for lists and tasks to choose from.",
    "Benannte Varianten eines Agenten, zur Auswahl für Listen und Aufgaben.",
    "Des variantes nommées d’un agent, au choix des listes et des tâches.",
    "Varianti con nome di un agente, a scelta di liste e attività.",
  ],
  profilesSearch: ["Search profiles", "Profile suchen", "Rechercher des profils", "Cerca profili"],
  profilesEmpty: [
    "There are no profiles yet.",
    "Es gibt noch keine Profile.",
    "Il n’y a pas encore de profils.",
    "Non ci sono ancora profili.",
  ],
  profilesNew: ["New profile", "Neues Profil", "Nouveau profil", "Nuovo profilo"],
  profilesDefault: ["Default", "Standard", "Par défaut", "Predefinito"],
  profilesGlobal: ["Global", "Global", "Global", "Globale"],
  profilesGlobalDefault: ["Global default", "Globaler Standard", "Global, par défaut", "Predefinito globale"],
  profilesAdapted: ["Adapted", "Angepasst", "Adapté", "Adattato"],
  profilesAdaptedDefault: [
    "Global default, adapted",
    "Globaler Standard, angepasst",
    "Global par défaut, adapté",
    "Predefinito globale, adattato",
  ],
  profilesUnsaved: [
    "Your changes to {name} aren't saved.",
    "Ihre Änderungen an {name} sind nicht gespeichert.",
    "Vos modifications de {name} ne sont pas enregistrées.",
    "Le tue modifiche a {name} non sono salvate.",
  ],
  profilesDismiss: ["Dismiss", "Ausblenden", "Masquer", "Nascondi"],
  profilesPinned: ["Pinned", "Feste Version", "Version figée", "Versione fissa"],
  profilesActions: ["Actions for {name}", "Aktionen für {name}", "Actions pour {name}", "Azioni per {name}"],
  profilesEdit: ["Edit…", "Bearbeiten…", "Modifier…", "Modifica…"],
  profilesAdapt: [
    "Adapt for this project…",
    "Für dieses Projekt anpassen…",
    "Adapter à ce projet…",
    "Adatta a questo progetto…",
  ],
  profilesDuplicate: ["Duplicate…", "Duplizieren…", "Dupliquer…", "Duplica…"],
  profilesMakeDefault: [
    "Make default…",
    "Als Standard festlegen…",
    "Définir par défaut…",
    "Rendi predefinito…",
  ],
  profilesDelete: ["Delete…", "Löschen…", "Supprimer…", "Elimina…"],
} satisfies MessageTable;
