import { CloseCode, MessageType, parseMessage, type Message } from "graphql-ws";
import type { WebSocket } from "ws";

/** What an open socket holds, whatever it is used for. */
export const SOCKET_BYTES = 24 * 1024;

const SERVER_MESSAGES = [MessageType.ConnectionAck, MessageType.Next, MessageType.Error];

/** A client's message. Closes the socket, and gives null, if the text is none. */
export function readMessage(socket: WebSocket, text: string): Message | null {
  try {
    const message = parseMessage(text);
    if (!SERVER_MESSAGES.includes(message.type)) return message;
  } catch {
    // The reason could quote a secret.
  }
  socket.close(CloseCode.BadRequest, "Invalid message received");
  return null;
}

/** The id of a message that there is no room to parse. Clients put it ahead of the payload. */
export function leadingId(text: string): string | undefined {
  return /^\s*\{\s*(?:"type"\s*:\s*"subscribe"\s*,\s*)?"id"\s*:\s*"([^"\\]+)"/.exec(text.slice(0, 500))?.[1];
}
