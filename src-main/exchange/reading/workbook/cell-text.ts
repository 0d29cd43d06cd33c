import { decodeXML } from 'entities/decode'
import { WORKBOOK_LIMITS } from '#shared/limits'
import { pastLimit, type XmlListener } from './archive'

/** Gathers a cell's value, or the runs of its text. It leaves out formulas and Japanese reading aids. */
export class CellText implements XmlListener {
  private gathered = ''
  private isInValue = false
  private isInReadingAid = false

  open(name: string): void {
    if (name === 'rPh') this.isInReadingAid = true
    this.isInValue = name === 'v' || (name === 't' && !this.isInReadingAid)
  }

  text(escaped: string): void {
    if (!this.isInValue) return
    this.gathered += escaped
    if (this.gathered.length > WORKBOOK_LIMITS.cellBytes) throw pastLimit('It has a cell of over 1 MB')
  }

  close(name: string): void {
    if (name === 'rPh') this.isInReadingAid = false
    this.isInValue = false
  }

  /** What was gathered since the last call, still escaped. */
  take(): string {
    const { gathered } = this
    this.gathered = ''
    return gathered
  }
}

/** On top of XML's escapes, a workbook writes a control character as `_x000D_`. */
export function unescaped(text: string): string {
  return decodeXML(text).replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  )
}
