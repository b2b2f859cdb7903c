import type { MessageTable } from "../../../i18n/translate.ts";

export const messages = {
  profileCreate: ["Create", "Erstellen", "Créer", "Crea"],
  profileKey: ["Key", "Schlüssel", "Clé", "Chiave"],
  profileKeyHint: [
    "What code calls it. It can't be changed later.",
    "Sein Name im Code. Er lässt sich später nicht ändern.",
    "Son nom dans le code. Elle ne pourra plus changer.",
    "Il suo nome nel codice. Non si potrà più cambiare.",
  ],
  profileKeyTaken: [
    "This agent already has a profile with the key “{key}”. Choose another.",
    "Dieser Agent hat bereits ein Profil mit dem Schlüssel „{key}“. Wählen Sie einen anderen.",
    "Cet agent a déjà un profil avec la clé « {key} ». Choisissez-en une autre.",
    "Questo agente ha già un profilo con la chiave «{key}». Scegline un’altra.",
  ],
  profileCopyTitle: ["Duplicate profile", "Profil duplizieren", "Dupliquer le profil", "Duplica profilo"],
  profileCopyName: ["{name} (copy)", "{name} (Kopie)", "{name} (copie)", "{name} (copia)"],
  profileCopyHint: [
    "Secrets aren't copied.",
    "Geheimnisse werden nicht kopiert.",
    "Les secrets ne sont pas copiés.",
    "I segreti non vengono copiati.",
  ],
  profileDeleteTitle: ["Delete profile", "Profil löschen", "Supprimer le profil", "Elimina profilo"],
  profileDeleteHint: [
    "Whatever uses “{name}” goes back to the agent's default.",
    "Was „{name}“ nutzt, fällt auf den Standard des Agenten zurück.",
    "Ce qui utilise « {name} » revient aux réglages par défaut de l’agent.",
    "Ciò che usa «{name}» torna alle impostazioni predefinite dell’agente.",
  ],
  profileInUse: [
    "Defaults, lists or tasks still choose this profile.",
    "Vorgaben, Listen oder Aufgaben wählen dieses Profil noch.",
    "Des réglages, des listes ou des tâches choisissent encore ce profil.",
    "Impostazioni, liste o attività scelgono ancora questo profilo.",
  ],
  profileDelete: ["Delete", "Löschen", "Supprimer", "Elimina"],
  profileDeleteAnyway: ["Delete anyway", "Trotzdem löschen", "Supprimer quand même", "Elimina comunque"],
} satisfies MessageTable;
