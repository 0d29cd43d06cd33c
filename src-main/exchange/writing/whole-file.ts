import { createWriteStream } from 'node:fs'
import { Readable, type Duplex } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { writeThroughPartial } from '../../disk/partial-file'

/** Streams pieces into a file, which appears, or replaces an older one, only once it is whole. */
export function writeWholeFile(
  file: string,
  pieces: Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
  ...through: Duplex[]
): Promise<void> {
  return writeThroughPartial(file, (partial) =>
    // `r+` creates nothing, so a stream that opens after a failure cannot bring the removed file back.
    pipeline([
      Readable.from(pieces, { highWaterMark: 1 }),
      ...through,
      createWriteStream(partial, { flags: 'r+' }),
    ]),
  )
}
