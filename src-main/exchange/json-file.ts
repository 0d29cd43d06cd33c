import { existsSync, readFileSync, statSync } from 'node:fs'
import iconv from 'iconv-lite'
import { UserError } from '#shared/errors'
import { parseJson } from '#shared/json'
import { LIMITS } from '#shared/limits'
import { encodingOf } from './text'

/** Whether a name that is no known id is meant as a file. */
export function looksLikeFile(name: string): boolean {
  return /[\\/]|\.json$/i.test(name) || existsSync(name)
}

export function readJsonFile(file: string): unknown {
  if (statSync(file).size > LIMITS.jsonFileBytes) {
    throw new UserError(`${file} is larger than the limit of ${LIMITS.jsonFileBytes / 2 ** 20} MB.`)
  }
  const bytes = readFileSync(file)
  const encoding = encodingOf(bytes)
  if (!encoding) throw new UserError(`${file} is not Unicode text. Save it as UTF-8.`)
  return parseJson(iconv.decode(bytes, encoding), file)
}
