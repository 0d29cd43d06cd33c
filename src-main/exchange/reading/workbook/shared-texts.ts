import { WORKBOOK_LIMITS } from '#shared/limits'
import type { Archive, XmlListener } from './archive'
import { CellText, unescaped } from './cell-text'

/** Gives a text by its position; undefined if there is none. */
export type SharedTexts = (position: number) => string | undefined

/** They are kept as UTF-8 in one buffer. As strings, a column of times would take several times the memory. */
export async function readSharedTexts(archive: Archive, path: string | undefined): Promise<SharedTexts> {
  // Some programs link to this part and leave it out.
  if (!path || !archive.has(path)) return () => undefined
  // Texts are no longer than their XML, and the pages that they do not reach take no memory.
  const bytes = Buffer.allocUnsafe(archive.checkSize(path, WORKBOOK_LIMITS.sharedTextBytes))
  const starts = [0]
  const item = new CellText()
  const listener: XmlListener = {
    open: (name) => item.open(name),
    text: (escaped) => item.text(escaped),
    close(name) {
      item.close(name)
      const end = starts[starts.length - 1]
      if (name === 'si') starts.push(end + bytes.write(unescaped(item.take()), end))
    },
  }
  await archive.parseWhole(path, listener)
  return (position) =>
    position in starts && position + 1 in starts
      ? bytes.toString('utf8', starts[position], starts[position + 1])
      : undefined
}
