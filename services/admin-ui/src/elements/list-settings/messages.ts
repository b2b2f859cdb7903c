import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  listSettings: ["List settings", "Listeneinstellungen", "Réglages de la liste", "Impostazioni della lista"],
  listWorkingDir: ["Working directory", "Arbeitsverzeichnis", "Dossier de travail", "Cartella di lavoro"],
  listWorkingDirHint: [
    "Where agents work, on the worker's machine.",
    "Wo Agenten arbeiten, auf dem Rechner des Workers.",
    "Là où travaillent les agents, sur la machine du worker.",
    "Dove lavorano gli agenti, sulla macchina del worker.",
  ],
  listBrowse: ["Browse…", "Durchsuchen…", "Parcourir…", "Sfoglia…"],
  listCommitType: [
    "Default commit type",
    "Standard-Commit-Typ",
    "Type de commit par défaut",
    "Tipo di commit predefinito",
  ],
  listReset: [
    "Reset agent settings",
    "Agenteneinstellungen zurücksetzen",
    "Réinitialiser l’agent",
    "Reimposta l’agente",
  ],
} satisfies MessageTable;
