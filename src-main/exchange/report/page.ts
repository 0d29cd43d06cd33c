/** A report as one page that needs no scripts, fonts or network, and prints on A4. */
import { html, Html, type Content } from './html'

const STYLE = new Html(`
  @page { size: A4; margin: 16mm }
  body { max-width: 760px; margin: 40px auto; padding: 0 20px; color: #1f262e; background: white;
    font: 15px/1.55 system-ui, sans-serif }
  h1 { margin: 0; font-size: 27px; line-height: 1.2 }
  h2 { margin: 36px 0 8px; padding-bottom: 4px; border-bottom: 1px solid #d5dae0; font-size: 19px; break-after: avoid }
  header p, figcaption, caption { color: #55606c }
  figure, table { margin: 18px 0; break-inside: avoid }
  figure svg { display: block; width: 100%; height: auto }
  figcaption, caption { caption-side: bottom; padding-top: 6px; font-size: 13px; text-align: left }
  table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
  th, td { padding: 5px 8px; border-bottom: 1px solid #e4e8ec; text-align: right }
  thead th { border-bottom-color: #8b95a1; vertical-align: bottom }
  th:first-child { padding-left: 0; text-align: left }
  tbody th { font-weight: normal }
  table:has(tr:nth-child(20)) { break-inside: auto }
  tr { break-inside: avoid }
  mark { color: inherit; background: none; font-weight: bold }
  td:has(mark) { background: #f6e3d3; print-color-adjust: exact }
  .lead { font-size: 1.2em; font-weight: 600; line-height: 1.35; break-after: avoid }
  .ranges { display: grid; grid-template-columns: fit-content(35%) 1fr; align-items: center; font-size: 14px }
  .ranges svg { height: 30px }
  .panels { display: grid; grid-template-columns: 1fr 1fr; gap: 8px 16px }
  @media print { body { max-width: none; margin: 0; padding: 0; font-size: 10.5pt } }
`)

export function reportPage(title: string, subtitle: string, body: Content): string {
  return html`<!doctype html>
    <html lang="en-GB">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <style>
          ${STYLE}
        </style>
      </head>
      <body>
        <header>
          <h1>${title}</h1>
          <p>${subtitle}</p>
        </header>
        <main>${body}</main>
      </body>
    </html>`.markup
}

/** A string among the contents becomes a paragraph. */
export function section(heading: string, ...contents: (Html | string)[]): Html {
  const blocks = contents.map((content) => (typeof content === 'string' ? html`<p>${content}</p>` : content))
  return html`<section>
    <h2>${heading}</h2>
    ${blocks}
  </section>`
}

export function bullets(points: readonly Content[]): Html {
  return html`<ul>
    ${points.map((point) => html`<li>${point}</li>`)}
  </ul>`
}

/** The first cell of each row names it; the rest are figures. */
export function table(
  caption: string,
  headings: readonly string[],
  rows: readonly (readonly Content[])[],
): Html {
  const body = rows.map(([name, ...cells]) => {
    return html`<tr>
      <th scope="row">${name}</th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`
  })
  return html`<table>
    <caption>
      ${caption}
    </caption>
    <thead>
      <tr>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${body}
    </tbody>
  </table>`
}

/** Several plots are laid out two abreast: give them `half`. */
export function figure(caption: string, ...plots: Html[]): Html {
  const content = plots.length > 1 ? html`<div class="panels">${plots}</div>` : plots
  return html`<figure>
    ${content}
    <figcaption>${caption}</figcaption>
  </figure>`
}
