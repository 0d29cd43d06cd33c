import type { z } from 'zod'

/** A failure whose message is written for the user and names its cause. */
export class UserError extends Error {
  override name = 'UserError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** `faults[2].size`, as a person would look it up in a file. */
function fieldName(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '')
}

/** Validates outside data, and names the first wrong field. */
export function parseWith<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
  what: string,
): z.output<Schema> {
  const result = schema.safeParse(data)
  if (result.success) return result.data
  const { path, message } = result.error.issues[0]
  throw new UserError(path.length > 0 ? `${what}: ${fieldName(path)}: ${message}` : `${what}: ${message}`)
}

/** Finds an item by id, or says which ids exist. */
export function findById<Item extends { id: string }>(
  items: readonly Item[],
  id: string,
  noun: string,
): Item {
  const found = items.find((item) => item.id === id)
  if (found) return found
  throw new UserError(`Unknown ${noun} "${id}". Choose from: ${items.map((item) => item.id).join(', ')}.`)
}
