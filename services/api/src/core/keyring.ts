import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  randomBytes,
  scryptSync,
} from "node:crypto";
import { ReinsError } from "./errors.ts";

export interface SealedSecret {
  id: string;
  owner: string;
  keyId: string;
  /** The nonce, the authentication tag and the encrypted JSON, in base64. */
  ciphertext: string;
}

type Binding = Pick<SealedSecret, "id" | "owner">;

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts with its first key, and decrypts with any. A key is any text, stretched in case it is a weak one. */
export class Keyring {
  readonly #keys = new Map<string, Buffer>();

  constructor(texts: readonly string[]) {
    for (const text of texts) {
      const key = scryptSync(text, "reins secrets", 32);
      this.#keys.set(createHash("sha256").update(key).digest("hex").slice(0, 16), key);
    }
  }

  /** The encrypting key's first. */
  get keyIds(): string[] {
    return [...this.#keys.keys()];
  }

  seal({ id, owner }: Binding, value: unknown): SealedSecret {
    const [keyId, key] = this.#first();
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, key, nonce).setAAD(boundData({ id, owner }));
    const encrypted = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
    return {
      id,
      owner,
      keyId,
      ciphertext: Buffer.concat([nonce, cipher.getAuthTag(), encrypted]).toString("base64"),
    };
  }

  /** The same for the same value and owner, and no help in guessing the value to whoever lacks the key. */
  idFor(owner: string, value: unknown): string {
    const idKey = createHmac("sha256", this.#first()[1]).update("ids").digest();
    return createHmac("sha256", idKey)
      .update(JSON.stringify([owner, value]))
      .digest("base64url")
      .slice(0, 22);
  }

  open(secret: SealedSecret): unknown {
    const key = this.#keys.get(secret.keyId);
    if (!key) {
      throw new ReinsError(
        "NO_SECRET_KEY",
        "A secret was encrypted with a key that this server lacks. Add that key to REINS_SECRET_KEY, or enter the secret again.",
      );
    }
    const bytes = Buffer.from(secret.ciphertext, "base64");
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    })
      .setAAD(boundData(secret))
      .setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    return JSON.parse(
      Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]).toString(),
    );
  }

  #first(): [keyId: string, key: Buffer] {
    const [first] = this.#keys;
    if (first) return first;
    throw new ReinsError(
      "NO_SECRET_KEY",
      "A secret can't be stored, since this server has no key to encrypt it with. Start it with REINS_SECRET_KEY.",
    );
  }
}

/** Authenticated with the secret, so that a row copied to another id or layer doesn't decrypt. */
function boundData({ id, owner }: Binding): Buffer {
  return Buffer.from(JSON.stringify([id, owner]));
}
