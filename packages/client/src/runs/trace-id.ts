// Every copy of OpenTelemetry's API 1.x shares its state under these keys, so the client needs no copy of its own.
const API: unique symbol = Symbol.for("opentelemetry.js.api.1");
const SPAN = Symbol.for("OpenTelemetry Context Key SPAN");

interface Api {
  context?: { active(): { getValue(key: symbol): { spanContext(): { traceId: string } } | undefined } };
}

/** The trace of OpenTelemetry's active span, if there is one. */
export function activeTraceId(): string | undefined {
  const traceId = (globalThis as { [API]?: Api })[API]?.context
    ?.active()
    .getValue(SPAN)
    ?.spanContext().traceId;
  // Where no tracer is set up, spans have an id of zeros.
  return traceId && /[^0]/.test(traceId) ? traceId : undefined;
}
