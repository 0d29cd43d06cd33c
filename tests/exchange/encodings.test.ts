import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { readJsonFile } from '#main/exchange/json-file'
import { previewImport } from '#main/services/exchange/exchange'
import { testServices } from '../support/services'
import { fileOf, importLines } from './support'

const table = (names, encoding) =>
  iconv.encode(`Time;${names.join(';')}\r\n2024-03-13 06:00;${names.map(() => 1).join(';')}\r\n`, encoding)
const namesIn = ({ tags }) => tags.map(({ name, unit }) => (unit ? `${name} [${unit}]` : name))

describe("a table's encoding", () => {
  test.each([
    ['Size [µm]'],
    ['Pulp [°C]', 'Air [Nm³/h]', 'Area [m²]', 'Cost [€/t]'],
    ['Presión', 'Tamaño [µm]', 'Nº celda', 'Área'],
    ['Vazão de água', 'ALIMENTAÇÃO', 'Nível'],
    ['Débit d’air', 'Température à l’entrée'],
    ['Füllhöhe', 'Korngröße', 'Ø Blase'],
  ])("reads Excel's Western %s with no question", async (...names) => {
    expect(namesIn(await importLines(table(names, 'windows-1252')))).toEqual(names)
  })

  test.each([
    ['windows-1251', 'Медь'],
    ['windows-1251', 'T [°С]'],
    ['windows-1251', 'Q [т/ч]'],
    ['gbk', '浓度'],
    ['gbk', 'pH值'],
    ['big5', '濃度'],
    ['shift_jis', '流量'],
    ['euc-kr', '유량'],
    ['windows-1250', 'Przepływ'],
    ['windows-1250', 'Průtok'],
    ['windows-1254', 'Akış'],
    ['cp850', 'T [°C]'],
  ])('asks about %s, and offers %s among the readings', async (encoding, name) => {
    const file = fileOf(table([name], encoding))
    const { question } = await previewImport(testServices(), file, {})
    expect(question.field).toBe('encoding')
    const { value } = question.options.find(({ label }) => label.includes(name))
    expect(namesIn(await importLines(table([name], encoding), { encoding: value }))).toEqual([name])
  })

  test.each(['utf-8', 'windows-1252'])(
    'finds a µ in %s that first comes after a megabyte',
    async (encoding) => {
      const rows = Array.from({ length: 25_000 }, (_, i) => `${'Flow'.padEnd(30, '_')},${17e11 + 1000 * i},1`)
      const text = ['Tag,Time,Value', ...rows, `Size µm,${17e11},2\n`].join('\n')
      expect((await importLines(iconv.encode(text, encoding))).tags[1].name).toBe('Size µm')
    },
  )

  test('refuses an encoding that does not exist', async () => {
    await expect(importLines(table(['A'], 'utf-8'), { encoding: 'klingon' })).rejects.toThrow(
      /no encoding "klingon"/,
    )
  })

  test("asks once for a historian's mapped files", async () => {
    const services = testServices()
    const bytes = table(['Руда [т/ч]'], 'windows-1251')
    const mapping = { encoding: 'windows-1251', plant: 'flotation-bank', columns: { Руда: 'feed.rate' } }
    await importLines(bytes, mapping, services)
    expect((await importLines(bytes, {}, services)).values).toEqual({ 'feed.rate': [1] })
    await expect(importLines(table(['浓度'], 'gbk'), {}, services)).rejects.toThrow(/--encoding gbk \("浓度"/)
  })
})

describe('a JSON file', () => {
  const read = (text, encoding = 'utf-8') => readJsonFile(fileOf(iconv.encode(text, encoding), 'file.json'))

  test.each(['°', 'µ', 'é', '—', '³', '承'])('keeps a lone %s in Unicode', (title) => {
    for (const encoding of ['utf-8', 'utf-16'])
      expect(read(`{"title":"${title}"}`, encoding)).toEqual({ title })
  })

  test('is read in Western text, and refused in text that would need a guess', () => {
    expect(read('"Día 1, 20 °C"', 'windows-1252')).toBe('Día 1, 20 °C')
    expect(() => read('"Смена"', 'windows-1251')).toThrow(/Save it as UTF-8/)
  })

  test('is refused where one object has a key twice, however it is spelled', () => {
    expect(() => read('{"columns": {"A": 1,\n"\\u0041": 2}}')).toThrow(/line 2 repeats "A"/)
    expect(read('{"a": {"a": 1}, "b": [{"a": 2}, {"a": 3}]}').b).toHaveLength(2)
  })
})
