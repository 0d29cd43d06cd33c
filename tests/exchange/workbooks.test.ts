import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { range } from 'es-toolkit'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { openSheetTable } from '#main/exchange/reading/sheet-table'
import { writeWholeFile } from '#main/exchange/writing/whole-file'
import { workbookPieces } from '#main/exchange/writing/xlsx'
import { scratchDir, testServices } from '../support/services'
import { importPath } from './support'
import { sheetLines, workbookFile } from './workbook-support'

const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`
const number = (value, style = 0) => `<c s="${style}"><v>${value}</v></c>`
const row = (...cells) => `<row>${cells.join('')}</row>`
const linesIn = async (rows, parts) => sheetLines(await workbookFile({ Data: rows }, parts))

// Each program orders the archive's parts its own way. XlsxWriter lays them out as Excel does.
test.each([
  ['xlsxwriter', [0.018, 0.022]],
  ['libreoffice-1904', [0.018, 0.022]],
  ['openpyxl-1904', ['formula with no result', 'formula with no result']],
])('a workbook from %s gives what its cells show', async (program, twice) => {
  expect((await sheetLines(`tests/fixtures/workbooks/${program}.xlsx`)).slice(1)).toEqual([
    ['Time', 'Cu grade', 'Label', 'Twice', 'Error', 'Clock', 'Elapsed', 'Running', 'Größe 良好'],
    ['2024-03-13T06:10:00', 0.9, 0.009, twice[0], '#N/A', '6:30:05', '30:00:00', 1, 'a < b & c'],
    ['2024-03-13T07:10:00', 1.1, 0.009, twice[1], '#N/A', '6:31:05', '31:00:00', 0, 'a < b & c'],
  ])
})

test.each([
  [9, 0.07, 7],
  [22, 45_364.25, '2024-03-13T06:00:00'],
  [31, 45_364, '2024-03-13T00:00:00'],
  [46, 2000.5, '48012:00:00'],
  [21, 1.5, '36:00:00'],
  ['hh:mm', 45_364.25, '2024-03-13T06:00:00'],
  ['dd/mm/yyyy hh:mm:ss,000000', 45_364.25 + 0.5 / 86_400, '2024-03-13T06:00:00.500'],
  ['[h]:mm', -0.0625, '-1:30:00'],
  ['0.0 &quot;m/s&quot;', 45_364.25, 45_364.25],
  ['[Red]0.0\\%', 0.5, 0.5],
  ['yyyy-mm-dd', 1e30, 1e30],
])('the format %s shows %d as %s', async (format, value, shown) => {
  const isBuiltIn = typeof format === 'number'
  const styles = `<styleSheet><numFmts><numFmt numFmtId="170" formatCode="${format}"/></numFmts>
    <cellXfs><xf numFmtId="${isBuiltIn ? format : 170}"/></cellXfs>
    <dxfs><dxf><numFmt numFmtId="170" formatCode="0%"/></dxf></dxfs></styleSheet>`
  expect(await linesIn(row(number(value)), { 'xl/styles.xml': styles })).toEqual([[shown]])
})

describe('a sheet', () => {
  test('keeps its cells in their places, and ends with its last value', async () => {
    const rows = `<row r="2"><c r="B2"><v>1</v></c><c><v>2</v></c><c r="XFD2" s="1"/></row>
      <row r="4"><c r="A4"><v>3</v></c></row><row r="1048576"><c r="A1048576" s="1"/></row>`
    expect(await linesIn(rows)).toEqual([
      ['', '', ''],
      ['', 1, 2],
      ['', '', ''],
      [3, '', ''],
    ])
  })

  test('may have prefixes, indentation, escapes and reading aids', async () => {
    const sheet = `\uFEFF<x:worksheet xmlns:x="main">\n <x:sheetData>\n <x:row>\n <x:c t="inlineStr">\n <x:is>
      <x:t>&#x20BB7;_x000A_<![CDATA[&amp;]]></x:t> <x:rPh><x:t>よし</x:t></x:rPh></x:is></x:c></x:row></x:sheetData></x:worksheet>`
    expect(await linesIn('', { 'xl/worksheets/sheet1.xml': sheet })).toEqual([['𠮷\n&amp;']])
  })

  test('keeps whole the letters that fall between two pieces of the stream', async () => {
    const words = range(6000).map((i) => `Качество良好${i}`)
    expect((await linesIn(words.map((word) => row(text(word))).join(''))).flat()).toEqual(words)
  })

  test('is read only as far as needed, with progress, and stops when told to', async () => {
    const rows = range(30_000).map((i) => row(number(i), number(i)))
    const table = await openSheetTable(await workbookFile({ Data: `${rows.join('')}</broken>` }))
    const shares = []
    const stop = new Error('Cancelled')
    const reading = table.read((_lines, done) => {
      if (shares.push(done) === 3) throw stop
    })
    await expect(reading).rejects.toBe(stop)
    expect(shares[0] < shares[1] && shares[2] < 0.5).toBe(true)
  })

  test('is asked for, when several hold numbers', async () => {
    const rows = (flow) =>
      row(text('Time'), text('Flow')) +
      [number(flow), text('Bad'), number(1.234)]
        .map((cell, i) => row(number(45_364.25 + i / 1440, 2), cell))
        .join('')
    const file = await workbookFile({ North: rows(1), South: rows(2) })
    const services = testServices()
    await expect(importPath(services, file)).rejects.toThrow(/--sheet North\|South/)
    expect(await importPath(services, file, { sheet: 'South' })).toMatchObject({
      start: '2024-03-13T06:00:00',
      seconds: [0, 60, 120],
      values: { Flow: [2, NaN, 1.234] },
    })
  })
})

describe('a workbook is refused', () => {
  test.each([
    ['as a zip bomb', ' '.repeat(40 * 2 ** 20), /more than 200 times its size/],
    ['with a huge cell', row(text('x'.repeat(2 ** 21))), /cell of over 1 MB/],
    ['with a row past the last', '<row r="2000000000"><c><v>1</v></c></row>', /row 2,000,000,000/],
    ['with a column past the last', '<row><c r="ZZZZZZ1"><v>1</v></c></row>', /outside the sheet/],
    ['with rows out of order', '<row r="2"><c><v>1</v></c></row><row r="1"/>', /row 1 is out of order/],
    ['with a text missing', row('<c t="s"><v>0</v></c>'), /text in row 1 is missing/],
    ['with broken XML', '<row><c><v>1</c></row>', /not a readable xlsx/],
  ])('%s', async (_kind, rows, cause) => {
    await expect(linesIn(rows)).rejects.toThrow(cause)
  })

  test('with a digit changed, or cut short', async () => {
    const file = await workbookFile({ Data: row(number(123_456)) }, {}, { compress: false })
    const bytes = readFileSync(file)
    writeFileSync(file, bytes.with(bytes.indexOf('123456'), '9'.charCodeAt(0)))
    await expect(sheetLines(file)).rejects.toThrow(/damaged/)
    writeFileSync(file, bytes.subarray(0, -30))
    await expect(sheetLines(file)).rejects.toThrow(/not a readable xlsx/)
  })
})

describe('writing a workbook', () => {
  const tableOf = (headings, rows) => ({ headings, rowCount: rows.length, batches: [rows], clock: null })

  test('keeps any text and any number', async () => {
    const file = join(scratchDir(), 'run.xlsx')
    const words = fc.oneof(
      fc.string({ unit: 'binary', minLength: 1 }),
      fc.constantFrom('_x000D_', '\r\0<&', '=1'),
    )
    const values = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0)
    const property = fc.asyncProperty(
      fc.array(fc.tuple(words, values), { minLength: 1, maxLength: 60, size: 'max' }),
      async (columns) => {
        const [headings, numbers] = [0, 1].map((i) => columns.map((column) => column[i]))
        await writeWholeFile(file, workbookPieces(tableOf(headings, [numbers]), {}))
        expect(await sheetLines(file)).toEqual([headings, numbers])
      },
    )
    await fc.assert(property, { seed: 1, numRuns: 25 })
  })

  test('leaves the older file when it is stopped half-way', async () => {
    const file = join(scratchDir(), 'run.xlsx')
    writeFileSync(file, 'older')
    function* batches() {
      yield range(20_000).map((i) => [i])
      throw new Error('Cancelled')
    }
    const pieces = workbookPieces({ ...tableOf(['x'], []), batches: batches() }, {})
    await expect(writeWholeFile(file, pieces)).rejects.toThrow('Cancelled')
    expect(readFileSync(file, 'utf8')).toBe('older')
  })

  test("is refused past Excel's last row", () => {
    expect(() => workbookPieces({ ...tableOf(['x'], []), rowCount: 2 ** 20 }, {})).toThrow(/1,048,575 rows/)
  })
})
