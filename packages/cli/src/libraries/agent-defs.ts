// `reins/agent-defs`, for the same reason as `reins/client`.
export * from "@reins/agent-defs";
