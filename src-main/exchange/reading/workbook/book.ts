/** What a workbook's sheets have in common: their names, the texts that they share, and the number formats. */
import { posix } from 'node:path'
import { memoize } from 'es-toolkit'
import { Archive, unreadable } from './archive'
import { showerOf, type ShowNumber } from './number-formats'
import { readSharedTexts, type SharedTexts } from './shared-texts'

export interface Sheet {
  name: string
  path: string
}

export interface Book {
  file: string
  sheets: Sheet[]
  textAt: SharedTexts
  /** By a cell's style. */
  formats: (style: number) => ShowNumber
}

/** From one part to another. `kind` is the last word of the link's type, which all editions of the standard share. */
interface Link {
  id: string | undefined
  kind: string
  path: string
}

export async function openBook(file: string): Promise<Book> {
  using archive = await Archive.open(file)
  const main = pathTo('officeDocument', await linksFrom(archive, ''))
  if (!main?.endsWith('.xml')) throw unreadable('it is another kind of file; save it as xlsx or CSV')
  const links = await linksFrom(archive, main)
  const elements = await archive.elements(main, 'sheet', 'workbookPr')
  const sheets = elements.flatMap(({ attributes }): Sheet[] => {
    const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]
    const link = links.find((each) => each.id === id && each.kind === 'worksheet')
    return link ? [{ name: attributes.name ?? '', path: link.path }] : []
  })
  if (sheets.length === 0) throw unreadable('it has no sheet of cells')
  const isMac = elements.some(({ attributes: { date1904 } }) => date1904 === '1' || date1904 === 'true')
  return {
    file,
    sheets,
    textAt: await readSharedTexts(archive, pathTo('sharedStrings', links)),
    formats: await readFormats(archive, pathTo('styles', links), isMac),
  }
}

function pathTo(kind: string, links: readonly Link[]): string | undefined {
  return links.find((link) => link.kind === kind)?.path
}

async function linksFrom(archive: Archive, part: string): Promise<Link[]> {
  const { dir, base } = posix.parse(part)
  const list = posix.join(dir, '_rels', `${base}.rels`)
  const elements = archive.has(list) ? await archive.elements(list, 'Relationship') : []
  return elements.map(({ attributes: { Id, Type = '', Target = '' } }) => ({
    id: Id,
    kind: posix.basename(Type),
    path: posix.resolve('/', dir, Target).slice(1),
  }))
}

async function readFormats(
  archive: Archive,
  path: string | undefined,
  isMac: boolean,
): Promise<Book['formats']> {
  const elements = path ? await archive.elements(path, 'numFmt', 'xf') : []
  const within = (name: string): typeof elements => elements.filter(({ parent }) => parent === name)
  const codes = new Map(
    within('numFmts').map(({ attributes: each }) => [Number(each.numFmtId), each.formatCode]),
  )
  const ids = within('cellXfs').map(({ attributes }) => Number(attributes.numFmtId))
  return memoize((style: number) => showerOf(ids[style], codes.get(ids[style]), isMac ? 'mac' : 'usual'))
}
