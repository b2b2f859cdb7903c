import type { TemplateResult } from "lit";
import { ElementBody } from "../../base/element-body.ts";
import { ConfigPicture, pictureStyles } from "../../cascade/config-picture.ts";
import type { Config } from "../../cascade/layers.ts";
import { ReinsError } from "../../client/request.ts";
import { reaches, type Resource, type Scope } from "../../client/resource.ts";
import { inScope } from "../../ui/in-scope.ts";
import { loaded, missingAttribute } from "../../ui/loaded.ts";
import { givenKeys, titledPanel } from "../../ui/reading.ts";
import type { ReinsEffectiveConfig } from "./effective-config.ts";
import { ConfigNowDocument } from "./generated/effective-config.ts";
import { messages } from "./messages.ts";

export class EffectiveConfigBody extends ElementBody<ReinsEffectiveConfig> {
  override readonly styles = pictureStyles;

  readonly #picture = new ConfigPicture(this.view);

  override render(): TemplateResult {
    const text = this.view.text(messages);
    return titledPanel(text("configTitle"), text("configHint"), undefined, this.#content());
  }

  #content(): unknown {
    const { view, host } = this;
    const request = givenKeys(host, "project", "list", "task", "blueprint", "profile");
    // A host whose key hasn't loaded yet must not be shown the global answer as its own.
    if (!request.project && (host.project === "" || request.list || request.task))
      return missingAttribute(view, "project");
    return loaded(view, view.read(configOf(request, view.language)), (config) =>
      this.#picture.render(config, request),
    );
  }
}

function configOf(request: Scope, locale: string): Resource<Config> {
  return {
    key: ["explainedConfig", request],
    page: locale,
    async load(send) {
      const { effectiveConfig } = await inScope(
        send,
        request,
        send(ConfigNowDocument, { ...request, locale }),
      );
      if (!effectiveConfig) throw new ReinsError("NOT_FOUND", "This scope has no configuration.");
      return effectiveConfig;
    },
    affectedBy: (change) => reaches(change, request),
  };
}
