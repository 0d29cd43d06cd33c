import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { renderPage } from '../../scripts/markdown-plugin.js'

test('only a link to another page stays a link in the help', () => {
  const { html } = renderPage(
    'here',
    '[a](there.md#part) [b](#top) [c](https://example.org/x) [d](../LICENSE)',
  )
  expect(html).toContain(
    '<a href="#/help/there#part">a</a> <a href="#/help/here#top">b</a> c (https://example.org/x) d',
  )
})

test('every link and picture in the docs leads somewhere', () => {
  const names = readdirSync('docs').flatMap((file) => /^(.*)\.md$/.exec(file)?.[1] ?? [])
  const pages = new Map(
    names.map((name) => [name, renderPage(name, readFileSync(`docs/${name}.md`, 'utf8'))]),
  )
  const broken = [...pages].flatMap(([name, { html, pictures }]) => [
    ...pictures.filter((picture) => !existsSync(`docs/${picture}`)).map((picture) => `${name}: ${picture}`),
    ...[...html.matchAll(/href="#\/help\/(.*?)#(.*?)"/g)]
      .filter(([, page, anchor]) => !pages.get(page)?.html.includes(anchor && ` id="${anchor}"`))
      .map(([, page, anchor]) => `${name}: ${page}.md#${anchor}`),
  ])
  expect(broken).toEqual([])
})
