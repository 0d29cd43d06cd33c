import { expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/node'
import { testServices } from '../support/services'
import { fileOf, importPath } from './support'

test('a workbook gives the percentage that each cell shows', async () => {
  const row = (hour, share) => [
    null,
    `2024-03-13 0${hour}:00`,
    { value: share, format: '0.00%' },
    { value: share, format: '0.000" %"' },
    share,
  ]
  const data = [[], [], [null, 'Time', 'Formatted', 'Labelled', 'Plain'], row(6, 0.009), row(7, 0.011)]
  const bytes = await writeWorkbook([
    { sheet: 'Cover', data: [['Shift report']] },
    { sheet: 'Data', data },
  ]).toBuffer()
  const { values } = await importPath(testServices(), fileOf(bytes, 'record.xlsx'))
  expect(values).toEqual({ Formatted: [0.9, 1.1], Labelled: [0.009, 0.011], Plain: [0.009, 0.011] })
})
