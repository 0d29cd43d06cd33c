/** The small parts that make an archive of sheets a workbook, as ECMA-376 lays them down. */
import { escape } from 'es-toolkit'

const SCHEMAS = 'http://schemas.openxmlformats.org'
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`
export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
export const SPREADSHEET_XMLNS = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`

/** Positions in `cellXfs`. */
export const STYLE = { text: 1, date: 2 }
const STYLES = `<styleSheet ${SPREADSHEET_XMLNS}>
<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd hh:mm:ss"/></numFmts>
<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="3">${[0, 49, 164].map((id) => `<xf numFmtId="${id}" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>`).join('')}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`

/** `kind` names both the link to a part and its content type. */
interface Part {
  path: string
  kind: string
}

export function sheetPath(position: number): string {
  return `xl/worksheets/sheet${position + 1}.xml`
}

/** Every part but the sheets, as its path and its XML. */
export function fixedParts(sheetNames: readonly string[]): [string, string][] {
  const [book, styles] = ['xl/workbook.xml', 'xl/styles.xml']
  const linked = [
    ...sheetNames.map((_, i) => ({ path: sheetPath(i), kind: 'worksheet' })),
    { path: styles, kind: 'styles' },
  ]
  const sheets = sheetNames.map(
    (name, i) => `<sheet name="${escape(name)}" sheetId="${i + 1}" r:id="rId${i + 1}"/>`,
  )
  return Object.entries({
    '[Content_Types].xml': contentTypes([{ path: book, kind: 'sheet.main' }, ...linked]),
    '_rels/.rels': links('', [{ path: book, kind: 'officeDocument' }]),
    'xl/_rels/workbook.xml.rels': links('xl/', linked),
    [book]: `<workbook ${SPREADSHEET_XMLNS} xmlns:r="${LINKS}"><bookViews><workbookView/></bookViews><sheets>${sheets.join('')}</sheets></workbook>`,
    [styles]: STYLES,
  }).map(([path, xml]) => [path, XML_DECLARATION + xml])
}

function links(folder: string, parts: readonly Part[]): string {
  const items = parts.map(
    ({ path, kind }, i) =>
      `<Relationship Id="rId${i + 1}" Type="${LINKS}/${kind}" Target="${path.slice(folder.length)}"/>`,
  )
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${items.join('')}</Relationships>`
}

function contentTypes(parts: readonly Part[]): string {
  const items = parts.map(
    ({ path, kind }) =>
      `<Override PartName="/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`,
  )
  return `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>${items.join('')}</Types>`
}
