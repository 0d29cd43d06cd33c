/** A workbook is a zip archive of XML parts. They are found through its directory, so their order never matters. */
import { crc32 } from 'node:zlib'
import { decodeXML } from 'entities/decode'
import { mapValues } from 'es-toolkit'
import { Parser } from 'saxen'
import { openPromise, type Entry, type ZipFile } from 'yauzl'
import { messageOf, UserError } from '#shared/errors'
import { WORKBOOK_LIMITS } from '#shared/limits'

export type Attributes = Partial<Record<string, string>>

/** Element names come without their namespace's prefix. Text and attributes come still escaped. */
export interface XmlListener {
  open(name: string, attributes: () => Attributes): void
  text(escaped: string): void
  close(name: string): void
}

export interface XmlElement {
  name: string
  parent: string | undefined
  attributes: Attributes
}

/** Smaller parts are harmless however tightly they are packed. */
const SMALL_PART_BYTES = 32 * 2 ** 20

export function unreadable(cause: unknown): UserError {
  return cause instanceof UserError
    ? cause
    : new UserError(`It is not a readable xlsx workbook (${messageOf(cause).split('\n')[0]}).`)
}

export function pastLimit(what: string): UserError {
  return new UserError(`${what}, which is past a workbook's limit. Save it as CSV.`)
}

export class Archive implements Disposable {
  private readonly parts = new Map<string, Entry>()

  private constructor(private readonly zip: ZipFile) {}

  static async open(file: string): Promise<Archive> {
    const zip = await openPromise(file, { autoClose: false }).catch((error: unknown) => {
      throw unreadable(error)
    })
    try {
      if (zip.entryCount > WORKBOOK_LIMITS.parts) throw pastLimit(`It has ${zip.entryCount} parts`)
      const archive = new Archive(zip)
      for await (const entry of zip.eachEntry()) archive.parts.set(entry.fileName.toLowerCase(), entry)
      refuseBomb([...archive.parts.values()])
      return archive
    } catch (error) {
      zip.close()
      throw unreadable(error)
    }
  }

  [Symbol.dispose](): void {
    this.zip.close()
  }

  has(path: string): boolean {
    return this.parts.has(path.toLowerCase())
  }

  /** Returns a part's unpacked size, or refuses it. */
  checkSize(path: string, mostBytes: number): number {
    const { uncompressedSize } = this.entryAt(path)
    if (uncompressedSize > mostBytes) throw pastLimit(`Its ${path} is over ${mostBytes / 2 ** 20} MB`)
    return uncompressedSize
  }

  /** Tells `listener` of a part's XML, and pauses after each piece with the share read. */
  async *parse(path: string, listener: XmlListener): AsyncGenerator<number> {
    const entry = this.entryAt(path)
    let [bytesRead, bytesAtLastClose, checksum] = [0, 0, 0]
    const parser = new Parser()
      .on('openTag', (name, attributes) => listener.open(withoutPrefix(name), attributes))
      .on('text', (text) => listener.text(text))
      .on('cdata', (text) => listener.text(text.replaceAll('&', '&amp;')))
      .on('closeTag', (name) => {
        bytesAtLastClose = bytesRead
        listener.close(withoutPrefix(name))
      })
    const decoder = new TextDecoder('utf-8', { fatal: true })
    try {
      for await (const bytes of (await this.zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        bytesRead += bytes.length
        checksum = crc32(bytes, checksum)
        parser.write(decoder.decode(bytes, { stream: true }))
        if (bytesRead - bytesAtLastClose > WORKBOOK_LIMITS.cellBytes)
          throw pastLimit('It has a cell of over 1 MB')
        yield bytesRead / entry.uncompressedSize
      }
      parser.end()
    } catch (error) {
      throw unreadable(error)
    }
    if (checksum !== entry.crc32) throw unreadable(`${path} is damaged`)
  }

  /** Reads a part that is kept in memory. */
  async parseWhole(path: string, listener: XmlListener): Promise<void> {
    const pieces = this.parse(path, listener)
    while (!(await pieces.next()).done);
  }

  /** The elements of a small part that have one of these names. */
  async elements(path: string, ...names: string[]): Promise<XmlElement[]> {
    const found: XmlElement[] = []
    const ancestors: string[] = []
    const listener: XmlListener = {
      open(name, escaped) {
        if (names.includes(name)) {
          const attributes = mapValues(escaped(), (value = '') => decodeXML(value))
          found.push({ name, parent: ancestors.at(-1), attributes })
        }
        ancestors.push(name)
      },
      text: () => undefined,
      close: () => ancestors.pop(),
    }
    this.checkSize(path, SMALL_PART_BYTES)
    await this.parseWhole(path, listener)
    return found
  }

  private entryAt(path: string): Entry {
    const entry = this.parts.get(path.toLowerCase())
    if (!entry) throw unreadable(`${path} is missing`)
    return entry
  }
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(':') + 1)
}

/** The directory's sizes can be trusted, since yauzl stops a part that outgrows its own. */
function refuseBomb(parts: readonly Entry[]): void {
  const { unpackedBytes, packingRatio } = WORKBOOK_LIMITS
  let [packed, unpacked] = [0, 0]
  for (const { compressedSize, uncompressedSize } of parts) {
    packed += compressedSize
    unpacked += uncompressedSize
  }
  if (unpacked > unpackedBytes) throw pastLimit(`It unpacks to more than ${unpackedBytes / 2 ** 30} GB`)
  if (unpacked > SMALL_PART_BYTES && unpacked > packingRatio * packed)
    throw pastLimit(`It unpacks to more than ${packingRatio} times its size`)
}
