import { range } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { importLines } from './support'

const at = (hour) => `2024-03-13 ${String(hour).padStart(2, '0')}:00`
const withTimes = (times) => ['When;Flow', ...times.map((time, i) => `${time};${i + 1}`)]

describe('dates and times in any language', () => {
  const locales = 'en-US en-GB es-CL es-MX es-PE pt-BR fr de it nl sv fi pl cs hu ru uk tr el id zh ja ko'
  const instants = range(12).map((month) => Date.UTC(2023, month, 13 + month, 2 * month, 5, 9))
  const clock = { hour: 'numeric', minute: '2-digit', second: '2-digit', timeZone: 'UTC' }
  const styles = [
    { year: 'numeric', month: 'short', day: 'numeric', hour12: false },
    { year: 'numeric', month: 'long', day: 'numeric', weekday: 'long', hour12: true },
    { year: 'numeric', month: 'numeric', day: 'numeric', hour12: true },
  ]

  test.each(locales.split(' '))('reads a year of stamps as %s writes them', async (locale) => {
    for (const style of styles) {
      const format = new Intl.DateTimeFormat(locale, { ...clock, ...style })
      const { start, seconds } = await importLines(withTimes(instants.map((each) => format.format(each))))
      expect([start, seconds]).toEqual([
        '2023-01-13T00:05:09',
        instants.map((each) => (each - instants[0]) / 1000),
      ])
    }
  })

  test.each([
    ['Fri Aug 16 21:30:00 BRT 2024'],
    ['Fri Aug 16 21:30:00 2024'],
    ['16-AGO-24 21:30'],
    ['16.авг.2024 21:30'],
    ['16-AUG-24 09.30.00.000000 PM'],
    ['2024-08-16_21-30-00'],
    ['202408162130'],
    ['16AUG2024 21:30:00'],
    ['16/08/2024 21h30'],
    ['16.08.2024 21.30'],
    ['21:30:00 16/08/2024'],
    ['2024年8月16日21时30分00秒'],
    ['2024/8/16 星期五 下午 9:30:00'],
  ])('reads %s', async (time) => {
    expect((await importLines(withTimes([time]))).start).toBe('2024-08-16T21:30:00')
  })

  test("refuses a month that two languages read differently, until another of the file's months tells", async () => {
    await expect(importLines(withTimes(['5 listopada 2023']))).rejects.toThrow(/differs from one language/)
    expect((await importLines(withTimes(['5 listopada 2023', '5 grudnia 2023']))).start).toMatch('2023-11-05')
  })

  test('refuses to lose the rows of a month that it does not know', async () => {
    const times = ['29-Mar-24', '30-Mar-24', '31-Mar-24', '01-Qqq-24', '02-Qqq-24']
    await expect(importLines(withTimes(times))).rejects.toThrow(/2 of its times.*"01-Qqq-24" on line 5/)
  })

  test("does not take an instrument's name for a date", async () => {
    const { values } = await importLines(['Time,21-LIC-120,21-FIC-10', `${at(6)},1,2`])
    expect(values).toEqual({ '21-LIC-120': [1], '21-FIC-10': [2] })
  })
})

describe('quality in any language', () => {
  const perLine = (headings, good, bad) => [
    headings,
    ...[6, 7, 8].flatMap((hour) => [
      `Feed;${at(hour)};${hour === 7 ? `0;${bad}` : `750;${good}`}`,
      `Level;${at(hour)};25;${good}`,
    ]),
  ]
  const perColumn = (heading, good, bad) => [
    `Time;Feed;${heading}`,
    ...[6, 7, 8].map((hour) => `${at(hour)};${hour === 7 ? `0;${bad}` : `750;${good}`}`),
  ]
  const feed = [750, NaN, 750]

  test.each([
    ['Señal;Fecha;Valor;Calidad', 'Buena', 'Mala'],
    ['Ponto;Horário;Valor;Estado', 'Bom', 'Incerto'],
    ['Variable;Zeit;Wert;Qualität', 'Gut', 'Schlecht'],
    ['Сигнал;Дата;Значение;Достоверность', 'Достоверно', 'Недостоверно'],
    ['测点;时间;值;品质', '良好', '不良'],
    ['Etiket;Zaman;Ölçüm;Kalite', 1, 0],
  ])('reads %s', async (headings, good, bad) => {
    expect((await importLines(perLine(headings, good, bad))).values).toEqual({
      Feed: feed,
      Level: [25, 25, 25],
    })
    expect((await importLines(perColumn(headings.split(';')[3], good, bad))).values).toEqual({ Feed: feed })
  })

  test.each([
    ['words', perLine('Lebo;Saa;Thamani;Ubora', 'Nzuri', 'Mbaya'), 'Nzuri'],
    ['flags', perLine('Lebo;Saa;Thamani;Ubora', 1, 0), 1],
    ['words beside a column', perColumn('Ubora', 'Nzuri', 'Mbaya'), 'Nzuri'],
  ])('asks about unknown %s', async (_kind, lines, goodQuality) => {
    await expect(importLines(lines)).rejects.toThrow(`"Ubora" marks a good value? Answer with --good-quality`)
    expect((await importLines(lines, { goodQuality })).values.Feed).toEqual(feed)
    expect(Object.values((await importLines(lines, { goodQuality: 'none' })).values)[0]).toEqual([
      750, 0, 750,
    ])
  })

  test("does not ask about a tag's description, or the crew", async () => {
    const rows = [6, 7].flatMap((hour) => [
      `A;${at(hour)};1;Ore;Crew ${hour}`,
      `B;${at(hour)};2;Air;Crew ${hour}`,
    ])
    expect((await importLines(['Tag;Time;Value;Maelezo;Shift', ...rows])).values).toEqual({
      A: [1, 1],
      B: [2, 2],
    })
  })
})

describe('states', () => {
  test.each([
    ['Running', 'Stopped'],
    ['ABIERTA', 'CERRADA'],
    ['Вкл.', 'Выкл.'],
    ['开', '关'],
  ])('%s is 1 and %s is 0, but not among measurements', async (on, off) => {
    const { values } = await importLines(['Time;Flow;Pump', `${at(6)};7,5;${on}`, `${at(7)};${off};${off}`])
    expect(values).toEqual({ Flow: [7.5, NaN], Pump: [1, 0] })
  })
})
