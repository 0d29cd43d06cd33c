/** How numbers and states become blobs. */
import { Encoder } from 'cbor-x'

/** Standard CBOR, which keeps NaN and typed arrays where JSON would not. */
const cbor = new Encoder({ useRecords: false, copyBuffers: true })

export function encodeState(state: unknown): Buffer {
  return Buffer.from(cbor.encode(state))
}

export function decodeState<State>(blob: Buffer): State {
  return cbor.decode(blob) as State
}

export function doublesToBlob(values: Float64Array): Buffer {
  return Buffer.from(values.buffer, values.byteOffset, values.byteLength)
}

export function blobToDoubles(blob: Buffer): Float64Array {
  // A copy, since a blob need not start on an eight-byte boundary.
  return new Float64Array(new Uint8Array(blob).buffer)
}
