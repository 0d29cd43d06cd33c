import { describe, expect, test } from 'vitest'
import { importLines } from './support'

const at = (hour, day = 13) => `2024-03-${day} ${String(hour).padStart(2, '0')}:00`

describe('a time in parts', () => {
  const evening = { start: '2024-03-13T22:30:00', seconds: [0, 3600, 7200], values: { Flow: [1, 2, 3] } }
  const dated = (heading, times) => [
    `Date;${heading};Flow`,
    ...times.map((time, i) => `${i < 2 ? 13 : 14}.03.2024;${time};${i + 1}`),
  ]

  test.each([
    ['Hora', ['2230', '2330', '30']],
    ['Time', ['223000', '233000', '003000']],
    ['Aika', ['22.30', '23.30', '0.30']],
    ['Aika', ['22.30.00', '23.30.00', '00.30.00']],
    ['Час', ['22,5', '23,5', '0,5']],
    ['Time', ['0,9375', '0,979166667', '0,020833333']],
    ['Hora', ['22:30-23:30', '23:30-00:30', '00:30-01:30']],
    ['Hour;Minute', ['22;30', '23;30', '0;30']],
    ['Time', ['1899-12-30 22:30:00', '1899-12-30 23:30:00', '1899-12-30 00:30:00']],
    ['时间', ['下午10:30', '下午11:30', '上午12:30']],
  ])('reads a date beside %s %j', async (heading, times) => {
    expect(await importLines(dated(heading, times))).toMatchObject({ ...evening, warnings: [] })
  })

  test.each([
    ['Year;Month;Day;Hour;Minute', '2024;3;13;22;30', '2024;3;13;23;30', '2024;3;14;0;30'],
    ['Year;DOY;HHMM', '2024;73;2230', '2024;73;2330', '2024;74;30'],
    ['Día;Mes;Año;Hora', '13;marzo;2024;22:30', '13;marzo;2024;23:30', '14;marzo;2024;00:30'],
    ['年;月;日;时;分', '24;03;13;22;30', '24;03;13;23;30', '24;03;14;00;30'],
  ])('reads %s', async (...lines) => {
    expect(await importLines(lines.map((line, i) => `${line};${i || 'Flow'}`))).toMatchObject(evening)
  })

  test.each([
    ['Time', ['late', 'later', 'early']],
    ['Saa', ['10:30 jioni', '11:30 jioni', '12:30 usiku']],
    ['Time', ['1380', '1410', '30']],
  ])('invents no times for a date beside %s %j', async (heading, times) => {
    await expect(importLines(dated(heading, times))).rejects.toThrow(
      `column "${heading}" is not a known form of time`,
    )
  })

  test('asks whether numbers that run through each day are its hours', async () => {
    const lines = dated('Saa', [22, 23, 0])
    await expect(importLines(lines)).rejects.toThrow(/--time-column Saa\|Date/)
    expect((await importLines(lines, { timeColumn: 'Saa' })).seconds).toEqual([0, 3600, 7200])
    expect((await importLines(lines, { timeColumn: 'Date' })).values.Saa).toEqual([22, 23, 0])
  })

  test("keeps a daily report's running hours as a tag", async () => {
    const { values, seconds } = await importLines(['Date;Hour', '2024-03-13;22', '2024-03-14;18'])
    expect([seconds, values]).toEqual([[0, 86_400], { Hour: [22, 18] }])
  })

  test("reads a spreadsheet's durations as elapsed time, and prefers a real clock", async () => {
    const ages = ['1899-12-30 23:00:00', '1899-12-31 01:00:00']
    expect(await importLines(['Age;pH', ...ages.map((age) => `${age};7`)])).toMatchObject({
      start: null,
      seconds: [0, 7200],
    })
    expect(
      await importLines(['Time;Feed;Age;pH', ...ages.map((age, i) => `${at(i)};1;${age};7`)]),
    ).toMatchObject({
      start: '2024-03-13T00:00:00',
      seconds: [0, 3600],
      values: { pH: [7, 7] },
    })
  })

  test('does not give a tag the time of its neighbour’s peak', async () => {
    const lines = ['Timestamp,Level,Peak at,Flow', `${at(6)},1,${at(3)},2`, `${at(7)},1,${at(5)},2`]
    await expect(importLines(lines)).rejects.toThrow(/--time-column Timestamp/)
  })
})

describe('a file in sections', () => {
  const section = (title, names, day, values) => [
    title,
    names,
    ...values.map((cells, i) => `${at(6 + i, day)};${cells}`),
    '',
  ]
  const settings = ['[Setup]', 'Key;Value;Unit;Changed by', 'Volume;2;l;lab', '']

  test('joins the tags of every record, and names the tables that it leaves out', async () => {
    const { values, warnings } = await importLines([
      ...settings,
      ...section('[One]', 'Zaman;pH', 13, ['7', '6']),
      ...section('[Log]', 'Zaman;Message', 13, ['Fed', 'Sampled']),
      ...section('[Two]', 'Zaman;Air;DO', 13, ['1;40', '2;50']),
    ])
    expect(values).toEqual({ pH: [7, 6], Air: [1, 2], DO: [40, 50] })
    expect(warnings).toEqual([expect.stringMatching(/1 table.*"\[Log\]" on line 10/)])
  })

  test('tells the same reading of two vessels apart by their titles', async () => {
    const lines = [
      ...section('Vessel A', 'Time;pH', 13, [7, 6]),
      ...section('Vessel B', 'Time;pH', 13, [5, 4]),
    ]
    expect((await importLines(lines)).values).toEqual({ 'Vessel A pH': [7, 6], 'Vessel B pH': [5, 4] })
  })

  test('follows a tag from day to day, wherever its column moves', async () => {
    const lines = [
      ...section('Monday', 'Time;Flow;Level', 13, ['750;2', '751;3']),
      ...section('Tuesday', 'Time;Level;Flow', 14, ['4;752']),
      ...section('', 'Time;Level;Flow', 15, ['5;753']),
    ]
    expect(await importLines(lines)).toMatchObject({
      values: { Flow: [750, 751, 752, 753], Level: [2, 3, 4, 5] },
      warnings: [],
    })
  })

  test.each(['[Logger restarted]', 'Time sync;done'])('reads on past the remark %s', async (remark) => {
    const { values } = await importLines(['Time;A;B', `${at(6)};1;5`, remark, `${at(7)};2;5`, `${at(8)};3;5`])
    expect(values.A).toEqual([1, 2, 3])
  })

  test('finds a section that begins long after the first lines', async () => {
    const rows = (value) => Array.from({ length: 1500 }, (_, i) => `${i};${value}`)
    const { tags } = await importLines(['[A]', 'Time (s);pH', ...rows(7), '[B]', 'Time (s);DO', ...rows(40)])
    expect(tags).toMatchObject([
      { name: 'pH', good: 1500, max: 7 },
      { name: 'DO', good: 1500, min: 40 },
    ])
  })
})

describe("loggers' habits", () => {
  test('an empty field that the names lack is passed over, unless a line fills it', async () => {
    const lines = ['Time;CO2;Pressure', ';%;bar', `${at(6)};;1.5;0.9`, `${at(7)};;1.6;1.1`]
    expect(await importLines(lines)).toMatchObject({
      tags: [{ unit: '%' }, { unit: 'bar' }],
      values: { CO2: [1.5, 1.6], Pressure: [0.9, 1.1] },
    })
    await expect(importLines([...lines, `${at(8)};3;1.6;1.1`])).rejects.toThrow(
      /4 cells under 3 column names/,
    )
  })

  test('a line of units may be mostly blanks and unknown words', async () => {
    const lines = [
      'Stamp,No,Wind,Sun,Rain,Ore',
      'TS,RN,knots,,mm,т/ч',
      ',,Avg,Avg,Tot,Avg',
      `${at(6)},1,2,3,4,5`,
    ]
    expect((await importLines(lines)).tags.map(({ unit }) => unit)).toEqual(['RN', 'knots', '', 'mm', 'т/ч'])
  })

  test.each([
    [['0,000000', '0,500000'], 'with times'],
    [['', ''], 'without times'],
  ])("LabVIEW's file %j %s has its start and units above the table", async (times) => {
    const lines = [
      ['LabVIEW Measurement', ''],
      ['Date', '2024/03/13'],
      ['***End_of_Header***', ''],
      [''],
      ['Samples', '2'],
      ['Date', '2024/03/13'],
      ['Time', '06:00:00,25'],
      ['Y_Unit_Label', 'Volts'],
      ['Delta_X', '0,500000'],
      ['***End_of_Header***', ''],
      ['X_Value', 'Probe', 'Comment'],
      ...times.map((time, i) => [time, `${i},250000`]),
    ]
    expect(await importLines(lines.map((cells) => cells.join('\t')))).toMatchObject({
      start: '2024-03-13T06:00:00.250',
      seconds: [0, 0.5],
      tags: [{ name: 'Probe', unit: 'Volts', max: 1.25 }],
    })
  })

  test("WinCC's notes about itself are not tags", async () => {
    const lines = [
      'VarName;TimeString;VarValue;Validity',
      `Air;${at(6)};1,5;1`,
      `$RT_DIS$;${at(7)};0;2`,
      '$RT_COUNT$;3;;',
    ]
    expect(await importLines(lines)).toMatchObject({ rows: 1, tags: [{ name: 'Air' }], warnings: [] })
  })
})

describe('the size of a number', () => {
  const column = (cells, between = '\t') => [
    `Time${between}Flow`,
    ...cells.map((cell, i) => at(i) + between + cell),
  ]

  test.each(['\t', ';', ','])('1.012 beside 985 is over a thousand, between %j', async (between) => {
    expect((await importLines(column(['985', '1.012'], between))).values.Flow).toEqual([985, 1012])
  })

  test('1.012 is asked about where nothing settles it, or other columns disagree', async () => {
    await expect(importLines(column(['1.012', '1.040']))).rejects.toThrow(/--decimal/)
    await expect(importLines(['Time,Flow,Cu', `${at(0)},985,0.8`, `${at(1)},1.012,0.9`])).rejects.toThrow(
      /--decimal/,
    )
    await expect(
      importLines(['Tag;Time;Value', `Feed;${at(0)};985`, `Density;${at(0)};1.012`]),
    ).rejects.toThrow(/--decimal/)
  })

  test('a stand-in that was averaged with good readings is bad, but a count of cells is not', async () => {
    expect((await importLines(column([42, '5E+27', '-3E+21', '7E+15', 43]))).values.Flow).toEqual([
      42,
      NaN,
      NaN,
      NaN,
      43,
    ])
    expect((await importLines(column(['2E+9', '3E+11', '4E+13']))).values.Flow).toEqual([2e9, 3e11, 4e13])
  })
})
