import chardet from 'chardet'
import iconv from 'iconv-lite'

/** Where the bytes are only a file's start and all ASCII, what follows is taken as UTF-8. */
export function encodingOf(bytes: Buffer): string {
  return chardet.detect(bytes)?.replace('ASCII', 'UTF-8') ?? 'UTF-8'
}

export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, encodingOf(bytes))
}
