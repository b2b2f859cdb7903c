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
  profileCopyNumber: [
    "{name} (copy {number})",
    "{name} (Kopie {number})",
    "{name} (copie {number})",
    "{name} (copia {number})",
  ],
  profileNotCopied: [
    "These can't be copied, so check them afterwards and enter any secret again: {fields}.",
    "Das lässt sich nicht kopieren. Prüfen Sie es danach und geben Sie Geheimnisse neu ein: {fields}.",
    "Ceci ne peut pas être copié. Vérifiez-le ensuite et ressaisissez les secrets : {fields}.",
    "Questo non si può copiare. Controllalo dopo e inserisci di nuovo i segreti: {fields}.",
  ],
  profileLocksNotCopied: [
    "The copy won't have these locks until an administrator sets them: {fields}.",
    "Diese Sperren hat die Kopie erst, wenn ein Administrator sie setzt: {fields}.",
    "La copie n’aura ces verrous que si un administrateur les pose : {fields}.",
    "La copia avrà questi blocchi solo se un amministratore li imposta: {fields}.",
  ],
  profileDeleted: [
    "This profile has been deleted.",
    "Dieses Profil wurde gelöscht.",
    "Ce profil a été supprimé.",
    "Questo profilo è stato eliminato.",
  ],
  profileChanged: [
    "Someone has changed this profile meanwhile, so nothing was done. Check what is shown now, then try again.",
    "Jemand hat dieses Profil inzwischen geändert, daher ist nichts geschehen. Prüfen Sie die Anzeige und versuchen Sie es erneut.",
    "Quelqu’un a modifié ce profil entre-temps : rien n’a été fait. Vérifiez ce qui est affiché, puis réessayez.",
    "Nel frattempo qualcuno ha modificato questo profilo, quindi non è stato fatto nulla. Controlla ciò che vedi e riprova.",
  ],
  profileDefaultTitle: [
    "Change the default profile",
    "Standardprofil ändern",
    "Changer le profil par défaut",
    "Cambia il profilo predefinito",
  ],
  profileDefaultHint: [
    "“{name}” will apply wherever the agent is chosen without a profile.",
    "„{name}“ gilt dann überall, wo der Agent ohne Profil gewählt ist.",
    "« {name} » s’appliquera partout où l’agent est choisi sans profil.",
    "«{name}» varrà ovunque l’agente sia scelto senza profilo.",
  ],
  profileMakeDefault: ["Make default", "Als Standard festlegen", "Définir par défaut", "Rendi predefinito"],
  profileDeleteAdaptedHint: [
    "This project's changes to “{name}” are deleted. The global profile stays.",
    "Die Änderungen dieses Projekts an „{name}“ werden gelöscht. Das globale Profil bleibt.",
    "Les modifications de ce projet à « {name} » sont supprimées. Le profil global reste.",
    "Le modifiche di questo progetto a «{name}» vengono eliminate. Il profilo globale resta.",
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
