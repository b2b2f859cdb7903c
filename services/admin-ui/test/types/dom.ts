import { addMessages } from "@reins/admin-ui";

const settings = document.createElement("reins-task-settings");
settings.open = true;
// @ts-expect-error -- A key is text.
settings.task = 7;
// @ts-expect-error -- There is no such property.
settings.tsak = "one";

document.addEventListener("reins-saved", ({ detail }) => detail.revision.toFixed());
// @ts-expect-error -- Only a save has a revision.
settings.addEventListener("reins-error", ({ detail }) => detail.revision);

addMessages("es", { saved: "Guardado" });
// @ts-expect-error -- A message is text.
addMessages("es", { saved: 1 });
