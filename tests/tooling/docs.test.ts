import { existsSync, globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { renderPage } from '../../scripts/markdown-plugin.js'

test('only a link to another page stays a link in the help', () => {
  const { html } = renderPage(
    'plants/here',
    '[a](../there.md#part) [b](#top) [c](https://example.org/x) [d](../../README.md)',
  )
  expect(html).toContain(
    '<a href="#/help/there#part">a</a> <a href="#/help/plants/here#top">b</a> c (https://example.org/x) d',
  )
})

test('every link and picture in the docs leads somewhere', () => {
  const names = globSync('**/*.md', { cwd: 'docs' }).map((file) =>
    file.replace('.md', '').replaceAll('\\', '/'),
  )
  const pages = new Map(
    names.map((name) => [name, renderPage(name, readFileSync(`docs/${name}.md`, 'utf8'))]),
  )
  const broken = [...pages].flatMap(([name, { html, pictures }]) => [
    ...pictures
      .filter((picture) => !existsSync(join('docs', name, '..', picture)))
      .map((picture) => `${name}: ${picture}`),
    ...[...html.matchAll(/href="#\/help\/(.*?)#(.*?)"/g)]
      .filter(([, page, anchor]) => !pages.get(page)?.html.includes(anchor && ` id="${anchor}"`))
      .map(([, page, anchor]) => `${name}: ${page}.md#${anchor}`),
  ])
  expect(broken).toEqual([])
})
