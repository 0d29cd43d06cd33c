import { UserError } from '#shared/errors'
import type { Question } from '#shared/exchange'

/** Stops a reading that could go on only by guessing. The message says how to answer from a terminal. */
export class OpenQuestion extends UserError {
  readonly question: Question

  /** `options` gives each possible answer its label. */
  constructor(field: Question['field'], text: string, options: Record<string, string> = {}) {
    const flag = `--${field.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`
    const values = Object.entries(options).map(([value, label], i) => {
      const typed = /^[\p{L}\w-]+$/u.test(value) ? value : JSON.stringify(value)
      // Few people know an encoding by its name, so the likeliest show their readings.
      return field === 'encoding' && i < 3 ? `${typed} (${label})` : typed
    })
    super(
      `${text} Answer with ${flag} ${values.join(field === 'encoding' ? ', ' : '|') || 'N'}, or with "${field}" in a mapping file.`,
    )
    this.question = {
      field,
      text,
      options: Object.entries(options).map(([value, label]) => ({ value, label })),
    }
  }
}

/** A file's text inside a one-line message. */
export function quoted(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim()
  return `"${line.length > 60 ? `${line.slice(0, 60)}…` : line}"`
}
