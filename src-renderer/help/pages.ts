/** The pages of docs/, which the build turns into HTML, and a search of them. */
import { sortBy } from 'es-toolkit'

export interface Section {
  route: string
  page: string
  heading: string
  level: number
  text: string
}

interface Page {
  name: string
  title: string
  html: string
  sections: Section[]
}

/** Pages and folders of pages. Any other goes at the `*`. */
const ORDER = [
  'trainee',
  'trends',
  'instructor',
  'roles',
  'lessons',
  'editor',
  'writing-lessons',
  'records',
  'classes',
  'history',
  'store',
  'importing',
  'exporting',
  'workbooks',
  'plants',
  'sites',
  'calibrating',
  'fitted-plants',
  'verdict',
  'advise',
  'learning',
  'guard',
  'faults',
  '*',
  'command-line',
  'formats',
  'installing',
  'performance',
  'architecture',
]
const EXCERPT = { before: 30, after: 90 }

function readPage(file: string, html: string): Page {
  const name = file.replace(/^.*?\/docs\/|\.md$/g, '')
  const { body } = new DOMParser().parseFromString(html, 'text/html')
  const title = body.querySelector('h1')?.textContent ?? name
  const sections: Section[] = []
  for (const { tagName, id, textContent } of Array.from(body.children)) {
    const level = Number(/^H(\d)$/.exec(tagName)?.[1])
    const last = sections.at(-1)
    if (level)
      sections.push({ route: `/help/${name}#${id}`, page: title, heading: textContent, level, text: '' })
    else if (last) last.text += ` ${textContent.replace(/\s+/g, ' ')}`
  }
  return { name, title, html, sections }
}

function placeOf({ name }: Page): number {
  const [top] = name.split('/')
  return ORDER.indexOf(ORDER.includes(top) ? top : '*')
}

const files = import.meta.glob<string>('../../docs/**/*.md', { eager: true, import: 'default' })

export const pages = sortBy(
  Object.entries(files).map(([file, html]) => readPage(file, html)),
  [placeOf, 'name'],
)

/** The sections that hold every word, first those with one in the heading. `text` is cut to an excerpt. */
export function search(query: string): Section[] {
  const words = query.toLowerCase().match(/\S+/g) ?? []
  const found = pages
    .flatMap(({ sections }) => sections)
    .filter(({ heading, text }) => words.every((word) => `${heading} ${text}`.toLowerCase().includes(word)))
  const inHeading = ({ heading }: Section): number =>
    words.filter((word) => heading.toLowerCase().includes(word)).length
  return sortBy(found, [(section) => -inHeading(section)]).map((section) => ({
    ...section,
    text: excerpt(section.text, words[0] ?? ''),
  }))
}

function excerpt(text: string, word: string): string {
  const at = Math.max(0, text.toLowerCase().indexOf(word))
  const start = text.lastIndexOf(' ', at - EXCERPT.before)
  const end = text.indexOf(' ', at + EXCERPT.after)
  return `${start > 0 ? '…' : ''}${text.slice(start + 1, end < 0 ? undefined : end)}${end < 0 ? '' : '…'}`
}
