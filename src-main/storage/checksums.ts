/** Every blob in the store ends in a CRC-32, since SQLite checks its own structure but not the data inside. */
import { crc32 } from 'node:zlib'

const CHECKSUM_BYTES = 4

/** The checksum covers `place` too, so a sound blob that is read as some other is caught. */
export function seal(bytes: Uint8Array, place = ''): Buffer {
  const blob = Buffer.concat([bytes], bytes.length + CHECKSUM_BYTES)
  blob.writeUInt32LE(crc32(bytes, crc32(place)), bytes.length)
  return blob
}

/** The bytes that were sealed, or undefined if the blob is missing or has changed. */
export function unseal(blob: unknown, place = ''): Buffer | undefined {
  if (!Buffer.isBuffer(blob) || blob.length < CHECKSUM_BYTES) return undefined
  const bytes = blob.subarray(0, -CHECKSUM_BYTES)
  return crc32(bytes, crc32(place)) === blob.readUInt32LE(bytes.length) ? bytes : undefined
}

/** The place of one column of a chunk. It leaves out the run, so that a branch can copy its parent's blobs. */
export function columnPlace({ chunk, rows }: { chunk: number; rows: number }, position: number): string {
  return `${chunk}/${rows}/${position}`
}
