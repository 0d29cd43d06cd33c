/** Markup that is safe to put in a page. Anything else that meets the `html` tag is escaped. */
import { escape } from 'es-toolkit'

export class Html {
  constructor(readonly markup: string) {}
}

export type Content = Html | string | number | readonly Content[]

function render(content: Content): string {
  if (content instanceof Html) return content.markup
  return typeof content === 'object' ? content.map(render).join('') : escape(String(content))
}

export function html(markup: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(String.raw({ raw: markup }, ...contents.map(render)))
}
