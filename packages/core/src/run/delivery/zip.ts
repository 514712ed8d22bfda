import { createReadStream, createWriteStream } from "node:fs";
import { Readable, Writable } from "node:stream";
import { ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";

interface ZipRequest {
  readonly files: readonly { readonly path: string; readonly name: string; readonly size: number }[];
  readonly password: string | undefined;
  readonly encryption: "aes256" | "zipcrypto";
  readonly modified: Date;
  readonly signal: AbortSignal;
}

/** Streams the files into one flat archive. Zip64 is used only where a size needs it. */
export async function writeZip(
  path: string,
  { files, password, encryption, modified, signal }: ZipRequest,
): Promise<void> {
  const output = createWriteStream(path);
  const options = {
    password,
    zipCrypto: encryption === "zipcrypto",
    encryptionStrength: 3,
    lastModDate: modified,
    useWebWorkers: false,
    signal,
  } as const;
  try {
    const zip = new ZipWriter(Writable.toWeb(output) as WritableStream, options);
    for (const file of files) {
      const content = {
        readable: Readable.toWeb(createReadStream(file.path, { highWaterMark: 1 << 20 })) as ReadableStream,
        size: file.size,
      };
      await zip.add(file.name, content);
    }
    await zip.close();
  } finally {
    output.destroy();
  }
}
