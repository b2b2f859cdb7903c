import type { Logger } from "pino";
import type { Model, ModelSource } from "../../core/model.ts";
import type { LiteLlm } from "./litellm.ts";
import { namedModel } from "./named-model.ts";
import { ProxyModels, type Pace } from "./proxy-models.ts";

const USUAL_PACE: Pace = { timeoutMs: 5000, refreshMs: 60_000, retryMs: 5000 };

export function createModelSource(
  { names, liteLlm }: { names: string[]; liteLlm: LiteLlm | null },
  log: Logger,
  pace = USUAL_PACE,
): ModelSource {
  // REINS_MODELS names what agents talk to, so each is a chat model.
  const configured = names.map((name) => namedModel(name, "chat"));
  if (!liteLlm) return { list: (mode) => Promise.resolve(ofMode(configured, mode)), known: () => names };

  const proxy = new ProxyModels(liteLlm, pace, log);
  return {
    async list(mode) {
      await proxy.firstAttempt;
      return ofMode(proxy.lastGood ?? configured, mode);
    },
    known: () => proxy.lastGood?.map((model) => model.name) ?? null,
  };
}

function ofMode(models: Model[], mode: string | null | undefined): Model[] {
  // The proxy answers chat requests for a model of the Responses API too.
  const chats = ({ mode: own }: Model): boolean => own === null || own === "responses";
  return models.filter((model) => mode == null || model.mode === mode || (mode === "chat" && chats(model)));
}
