import { visit } from 'jsonc-parser'
import { messageOf, UserError } from './errors'

/** Like `JSON.parse`, but that keeps only the last of two values under one key. `what` begins any complaint. */
export function parseJson(text: string, what = 'It'): unknown {
  const objects: Set<string>[] = []
  try {
    const value: unknown = JSON.parse(text)
    visit(text, {
      onObjectBegin: () => void objects.push(new Set()),
      onObjectEnd: () => void objects.pop(),
      onObjectProperty(key, _offset, _length, line) {
        const keys = objects[objects.length - 1]
        if (keys.has(key))
          throw new Error(`line ${line + 1} repeats ${JSON.stringify(key)}. Keep one of the two.`)
        keys.add(key)
      },
    })
    return value
  } catch (error) {
    throw new UserError(`${what} is not valid JSON: ${messageOf(error).replace(/\s+/g, ' ')}`)
  }
}
