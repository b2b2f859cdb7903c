/** WebSocket's own codes. graphql-ws has those of its protocol. */
export const GOING_AWAY = 1001;
export const MESSAGE_TOO_BIG = 1009;
export const SERVICE_RESTART = 1012;
export const TRY_AGAIN_LATER = 1013;
