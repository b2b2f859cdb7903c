// The header of a whole, unmasked text frame, by section 5.2 of RFC 6455.

const FINAL_TEXT = 0x81;
/** In place of the length, these say that it follows in two bytes or in eight. */
const TWO_BYTES = 126;
const EIGHT_BYTES = 127;

/** The header and the first text of a frame in which so many more bytes follow. */
export function startOfFrame(text: string, moreBytes: number): Buffer {
  const textBytes = Buffer.byteLength(text);
  const length = textBytes + moreBytes;
  const header = length < TWO_BYTES ? 2 : length <= 0xffff ? 4 : 10;
  const bytes = Buffer.allocUnsafe(header + textBytes);
  bytes[0] = FINAL_TEXT;
  bytes[1] = header === 2 ? length : header === 4 ? TWO_BYTES : EIGHT_BYTES;
  if (header === 4) bytes.writeUInt16BE(length, 2);
  if (header === 10) bytes.writeBigUInt64BE(BigInt(length), 2);
  bytes.write(text, header);
  return bytes;
}
