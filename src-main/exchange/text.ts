import chardet from 'chardet'
import iconv from 'iconv-lite'

export function decodeText(bytes: Buffer): string {
  return iconv.decode(bytes, chardet.detect(bytes) ?? 'utf-8')
}
