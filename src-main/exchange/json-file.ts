import { readFileSync, statSync } from 'node:fs'
import { messageOf, UserError } from '#shared/errors'
import { LIMITS } from '#shared/limits'
import { decodeText } from './text'

export function readJsonFile(file: string): unknown {
  if (statSync(file).size > LIMITS.jsonFileBytes) {
    throw new UserError(`${file} is larger than the limit of ${LIMITS.jsonFileBytes / 2 ** 20} MB.`)
  }
  const text = decodeText(readFileSync(file))
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new UserError(`${file} is not valid JSON: ${messageOf(error).replace(/\s+/g, ' ')}`)
  }
}
