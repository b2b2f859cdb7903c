import type { MessageTable } from "../../i18n/translate.ts";

export const messages = {
  snippetsTitle: ["Your own texts", "Eigene Texte", "Vos propres textes", "Testi personalizzati"],
  snippetsHint: [
    "Parts of the agents' prompts that you can put in your own words.",
    "Teile der Prompts, die Sie in eigenen Worten schreiben können.",
    "Les passages des prompts que vous pouvez rédiger vous-même.",
    "Parti dei prompt che puoi scrivere con parole tue.",
  ],
  snippetsSearch: ["Search texts", "Texte suchen", "Chercher un texte", "Cerca testi"],
  snippetsNone: [
    "No text is open to changes here.",
    "Hier lässt sich kein Text anpassen.",
    "Aucun texte n’est modifiable ici.",
    "Qui non c’è alcun testo da personalizzare.",
  ],
  snippetOwn: ["Own text", "Eigener Text", "Texte propre", "Testo proprio"],
  snippetInherited: ["Inherited", "Geerbt", "Hérité", "Ereditato"],
  snippetEmpty: ["(empty)", "(leer)", "(vide)", "(vuoto)"],
  snippetHidden: [
    "The inherited text applies until you write your own.",
    "Der geerbte Text gilt, bis Sie einen eigenen schreiben.",
    "Le texte hérité s’applique tant que vous n’écrivez pas le vôtre.",
    "Vale il testo ereditato finché non ne scrivi uno tuo.",
  ],
  snippetReplaces: [
    "In place of the inherited text",
    "Anstelle des geerbten Texts",
    "À la place du texte hérité",
    "Al posto del testo ereditato",
  ],
  snippetInherit: [
    "Use the inherited text",
    "Geerbten Text verwenden",
    "Reprendre le texte hérité",
    "Usa il testo ereditato",
  ],
  snippetAdapt: ["Adapt this text", "Diesen Text anpassen", "Adapter ce texte", "Adatta questo testo"],
  snippetUnsaved: [
    "Your text for “{key}” isn't saved, and that snippet isn't among those shown here.",
    "Ihr Text für „{key}“ ist nicht gespeichert, und dieser Baustein wird hier nicht angezeigt.",
    "Votre texte pour « {key} » n’est pas enregistré, et ce fragment n’est pas affiché ici.",
    "Il tuo testo per «{key}» non è salvato, e quel frammento non è tra quelli mostrati qui.",
  ],
} satisfies MessageTable;
