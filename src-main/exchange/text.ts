import { isUtf8 } from 'node:buffer'
import chardet from 'chardet'
import iconv from 'iconv-lite'

/** Valid UTF-8 is never guessed at: with one µ in a page of English, chardet prefers Latin-1. */
export function encodingOf(bytes: Buffer): string {
  return (isUtf8(bytes) ? null : chardet.detect(bytes)) ?? 'UTF-8'
}

export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, encodingOf(bytes))
}
