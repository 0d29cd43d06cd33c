import { describe, expect, test, vi } from 'vitest'
import { importLines } from './support'

const withTimes = (times, heading = 'Time') => [
  `${heading};Flow`,
  ...times.map((time, i) => `${time};${i + 1}`),
]

describe('time stamps', () => {
  test.each([
    ['2011-05-14 13:05:00', '2011-05-14 13:06:00'],
    ['2011/05/14T13:05', '2011/05/14T13:06'],
    ['14.05.2011 13:05', '14.05.2011 13:06'],
    ['5/14/2011 1:05:00 PM', '5/14/2011 1:06:00 PM'],
    ['14-May-11 13:05:00', '14-MAY-11 13:06:00'],
    ['Sat, May 14, 2011 1:05 p.m.', 'Sat, May 14, 2011 1:06 p.m.'],
    ['20110514130500', '20110514130600'],
    ['40677.545138889', '40677.545833333'],
  ])('reads %s', async (...times) => {
    expect(await importLines(withTimes(times))).toMatchObject({
      start: '2011-05-14T13:05:00',
      seconds: [0, 60],
    })
  })

  test('joins a date column and a time column, and knows 12 AM from 12 PM', async () => {
    const lines = ['Date,Time,Flow', '14-May-11,12:30 AM,1', '14-May-11,12:30 PM,2']
    expect(await importLines(lines)).toMatchObject({
      start: '2011-05-14T00:30:00',
      end: '2011-05-14T12:30:00',
    })
  })

  test("keeps a time that does not exist in this computer's zone", async () => {
    vi.stubEnv('TZ', 'America/New_York')
    const result = await importLines(withTimes(['2024-03-10 01:30', '2024-03-10 02:30'])).finally(
      vi.unstubAllEnvs,
    )
    expect(result).toMatchObject({ end: '2024-03-10T02:30:00', seconds: [0, 3600] })
  })

  test('keeps the offsets that the file gives, and counts real time across a change in them', async () => {
    const times = ['2023-10-29T02:50:00+02:00', '2023-10-29T02:00:00+01:00']
    expect(await importLines(withTimes(times))).toMatchObject({
      start: times[0],
      end: times[1],
      seconds: [0, 600],
    })
  })

  test('does not take the ends of hourly ranges for offsets', async () => {
    const times = ['06:00-07:00', '07:00-08:00', '08:00-09:00'].map((range) => `2024-03-13 ${range}`)
    await expect(importLines(withTimes(times))).rejects.toThrow(/are ranges/)
  })

  test('reads epoch milliseconds as UTC', async () => {
    const result = await importLines(withTimes([1305378300000, 1305378300250]))
    expect(result).toMatchObject({ start: '2011-05-14T13:05:00Z', seconds: [0, 0.25] })
  })

  test.each(['Time (h)', 'Elapsed hours', 'time_h', 'EFT [hr]'])(
    'reads "%s" with no start date',
    async (heading) => {
      const result = await importLines(withTimes(['0', '0,166666667', '1,5'], heading))
      expect(result).toMatchObject({ start: null, end: null, seconds: [0, 600, 5400] })
    },
  )

  test('carries times of day past midnight', async () => {
    expect((await importLines(withTimes(['23:59', '00:01']))).seconds).toEqual([0, 120])
  })

  test('leaves out a line with no time, and names it', async () => {
    const { rows, warnings } = await importLines(withTimes(['2024-03-13 06:00', '2024-03-13 06:01', 'Total']))
    expect(rows).toBe(2)
    expect(warnings[0]).toMatch(/"Total" on line 4/)
  })
})

describe('what is ambiguous', () => {
  test('two-digit years that may come first are asked about, and those that plainly do not are not', async () => {
    const days = (dates) => withTimes(dates.map((date) => `${date} 06:00`))
    await expect(importLines(days(['24/03/13', '24/03/14']))).rejects.toThrow(/day first or year first/)
    expect(await importLines(days(['24/03/13', '25/03/13']))).toMatchObject({ start: '2013-03-24T06:00:00' })
  })

  const tenth = withTimes(['10/3/17 1:00', '10/3/17 2:00'])

  test('asks for the date order, naming the option', async () => {
    await expect(importLines(tenth)).rejects.toThrow(/"10\/3\/17".*--date-order day-first\|month-first/)
    expect((await importLines(tenth, { dateOrder: 'day-first' })).start).toBe('2017-03-10T01:00:00')
    expect((await importLines(tenth, { dateOrder: 'month-first' })).start).toBe('2017-10-03T01:00:00')
  })

  test('lets the last line of a long file settle the date order', async () => {
    const times = Array.from(
      { length: 1400 },
      (_, i) => `10/3/17 ${Math.floor(i / 60)}:${String(i % 60).padStart(2, '0')}`,
    )
    expect((await importLines(withTimes([...times, '13/3/17 0:00']))).start).toBe('2017-03-10T00:00:00')
  })

  test('refuses dates in both orders, and an answer that a date contradicts', async () => {
    await expect(importLines(withTimes(['13/3/17', '3/14/17']))).rejects.toThrow(/mix two orders/)
    await expect(importLines(withTimes(['13/3/17']), { dateOrder: 'month-first' })).rejects.toThrow(
      /"13\/3\/17" cannot/,
    )
  })

  test('asks for the sample period where there is no time', async () => {
    const lines = ['Iron,T', '"55,2",20', '"55,3",21']
    await expect(importLines(lines)).rejects.toThrow(/sample period.*--period-seconds/)
    expect(await importLines(lines, { periodSeconds: 20, start: '2017-03-10 01:00' })).toMatchObject({
      end: '2017-03-10T01:00:20',
      values: { Iron: [55.2, 55.3], T: [20, 21] },
    })
  })

  test('asks what a bare number counts', async () => {
    await expect(importLines(withTimes([0, 5]))).rejects.toThrow(/--time-unit/)
    expect((await importLines(withTimes([0, 5]), { timeUnit: 'min' })).seconds).toEqual([0, 300])
  })

  test('asks which of two clocks to use', async () => {
    const lines = [
      'UTC,Local,Flow',
      '2024-03-13 06:00,2024-03-13 08:00,1',
      '2024-03-13 06:01,2024-03-13 08:01,2',
    ]
    await expect(importLines(lines)).rejects.toThrow(/--time-column UTC\|Local/)
    expect((await importLines(lines, { timeColumn: 'Local' })).start).toBe('2024-03-13T08:00:00')
  })
})

describe('the order of rows', () => {
  const on = (day, times) => withTimes(times.map((time) => `${day} ${time}`))

  test('sorts rows that are out of order, even on the night that clocks go back', async () => {
    const { values, seconds } = await importLines(on('2023-10-29', ['02:00', '02:20', '02:10', '02:30']))
    expect(values.Flow).toEqual([1, 3, 2, 4])
    expect(seconds).toEqual([0, 600, 1200, 1800])
  })

  test('spreads rows that share a stamp over their hour', async () => {
    const { values, seconds } = await importLines(on('2017-03-13', ['1:00', '1:00', '1:00', '2:00', '2:00']))
    expect(values.Flow).toEqual([1, 2, 3, 4, 5])
    expect(seconds).toEqual([0, 1200, 2400, 3600, 5400])
  })

  test.each([
    [['01:30', '02:00', '02:30', '02:00', '02:30', '03:00'], 1800],
    [['01:00', '02:00', '02:00', '03:00'], 3600],
  ])('keeps both passes of the repeated hour in %j', async (times, step) => {
    const expected = { seconds: times.map((_, i) => i * step), end: '2023-10-29T03:00:00' }
    expect(await importLines(on('2023-10-29', times))).toMatchObject({
      ...expected,
      values: { Flow: times.map((_, i) => i + 1) },
    })
    expect(await importLines(on('2023-10-29', times.toReversed()))).toMatchObject(expected)
  })

  test.each([
    ['Chile', '2023-04-01 22:00', '2023-04-01 23:00', '2023-04-02 00:00'],
    ['Brazil', '2018-02-17 22:00', '2018-02-17 23:00', '2018-02-18 00:00'],
    ['Egypt', '2024-10-31 22:00', '2024-10-31 23:00', '2024-11-01 00:00'],
  ])('knows the hour that %s repeats', async (_place, before, twice, after) => {
    expect((await importLines(withTimes([before, twice, twice, after]))).seconds).toEqual([
      0, 3600, 7200, 10_800,
    ])
  })

  test('adds no hour for a row that is repeated on a night when no clock went back', async () => {
    expect((await importLines(on('2023-10-15', ['01:00', '02:00', '02:00', '03:00']))).hours).toBe(2)
  })
})
