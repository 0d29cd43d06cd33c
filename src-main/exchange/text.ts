/** Which encoding bytes are in, where they leave no doubt. Detectors guess, and get short headings wrong. */
import { isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'

const BYTE_ORDER_MARKS = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' }

/** The accented letters of each Western European language. */
const ALPHABETS = ['áéíóúüñ', 'áàâãçéêíóôõúü', 'àâçéèêëîïôûùüœ', 'äöüßé', 'àèéìòù', 'æøåé', 'åäöé']

/** Signs that stand by themselves in units and names, such as µm, °C and m³/h. */
const SIGN = /(?<![^\0-\x7f])([°ºª±·×€‰§®©™½¼Ø]|[²³¹](?![a-gi-z])|(?<![A-Za-z])(µ|£(?![a-z])))(?![^\0-\x7f])/g
const PUNCTUATION = /[\u00a0–—‘’“”«»…]/g

/** What other code pages look like in Windows-1252: words of accents alone, and accents where no language has them. */
const GARBLED =
  /(?<!\p{L})(?![àéèåÀÉÈ](?!\p{L}))[^\0-\x7f]+(?!\p{L})|[ìòù]\p{L}|(?<!\p{L})è\p{L}|\p{Ll}[À-Þ]|[à-ÿ][A-Z]/u

export function markedEncodingOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 3)
  return Object.entries(BYTE_ORDER_MARKS).find(([mark]) => start.startsWith(mark))?.[1]
}

export function encodingOf(bytes: Buffer): string | undefined {
  return markedEncodingOf(bytes) ?? (isUtf8(bytes) ? 'utf-8' : isWestern(bytes) ? 'windows-1252' : undefined)
}

/** Whether it reads as one Western language, as Excel saves it there. */
function isWestern(bytes: Buffer): boolean {
  const text = iconv.decode(bytes, 'windows-1252').replace(PUNCTUATION, ' ').replace(SIGN, ' ')
  const accented = [...new Set(text.toLowerCase().match(/[^\0-\x7f]/g))]
  return (
    !GARBLED.test(text) && ALPHABETS.some((alphabet) => accented.every((each) => alphabet.includes(each)))
  )
}
