/** How numbers and states become blobs. */
import { Encoder } from 'cbor-x'
import { seal, unseal } from './checksums'
import { damagedRun } from './failures'

/** Standard CBOR, which keeps NaN and typed arrays where JSON would not. */
const cbor = new Encoder({ useRecords: false, copyBuffers: true })

export function encodeState(state: unknown): Buffer {
  return seal(cbor.encode(state))
}

export function decodeState<State>(blob: Buffer): State {
  const bytes = unseal(blob)
  if (!bytes) throw damagedRun('The run', 'a saved state has a wrong checksum')
  return cbor.decode(bytes) as State
}

export function doublesToBlob(values: Float64Array): Buffer {
  return Buffer.from(values.buffer, values.byteOffset, values.byteLength)
}

export function blobToDoubles(blob: Buffer): Float64Array {
  // A copy, since a blob need not start on an eight-byte boundary.
  return new Float64Array(new Uint8Array(blob).buffer)
}
