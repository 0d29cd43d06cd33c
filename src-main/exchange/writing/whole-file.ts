import { createWriteStream, renameSync, rmSync } from 'node:fs'
import { Readable, type Duplex } from 'node:stream'
import { pipeline } from 'node:stream/promises'

/** Streams pieces into a file, which appears, or replaces an older one, only once it is whole. */
export async function writeWholeFile(
  file: string,
  pieces: Iterable<string | Uint8Array> | AsyncIterable<Uint8Array>,
  ...through: Duplex[]
): Promise<void> {
  const partial = `${file}.${process.pid}.partial`
  try {
    await pipeline([Readable.from(pieces, { highWaterMark: 1 }), ...through, createWriteStream(partial)])
    renameSync(partial, file)
  } finally {
    rmSync(partial, { force: true })
  }
}
