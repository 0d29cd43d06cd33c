/** The bank's loops, and how it is started and stopped. */
import type { Action } from '#shared/action'
import type { Loop, Procedure } from '#shared/plant'
import { cellNumbers } from './tags'

export function bankLoops(cells: number, levelGain: number): Loop[] {
  return [
    {
      id: 'collector',
      label: 'Collector loop',
      pv: 'collector.dose',
      setpoint: 'collector',
      output: 'collector.pump',
      gain: 0.6,
      resetMinutes: 0.5,
    },
    {
      id: 'frother',
      label: 'Frother loop',
      pv: 'frother.dose',
      setpoint: 'frother',
      output: 'frother.pump',
      gain: 1,
      resetMinutes: 0.5,
    },
    ...cellNumbers(cells).flatMap((n): Loop[] => [
      {
        id: `cell${n}.level`,
        label: `Cell ${n} level loop`,
        pv: `cell${n}.depth`,
        setpoint: 'froth.depth',
        output: `cell${n}.valve`,
        gain: levelGain,
        resetMinutes: 1.2 / 0.35,
        supply: 'feed-system',
      },
      {
        id: `cell${n}.air`,
        label: `Cell ${n} air loop`,
        pv: `cell${n}.air`,
        setpoint: 'air',
        output: `cell${n}.air.valve`,
        gain: 20,
        resetMinutes: 0.25,
        supply: 'blower',
      },
    ]),
  ]
}

/** Empty, with everything shut. */
export function stoppedBank(cells: number): Record<string, number> {
  const valves = cellNumbers(cells).flatMap((n) => [`cell${n}.valve`, `cell${n}.air.valve`])
  return Object.fromEntries(['feed.gate', 'collector.pump', 'frother.pump', ...valves].map((id) => [id, 0]))
}

export function bankProcedures(cells: number): Procedure[] {
  const set = (tag: string, value: number): Action => ({ type: 'set', tag, value })
  const cascade = (loop: string): Action => ({ type: 'loop-mode', loop, mode: 'CAS' })
  const everyCell = (action: (cell: string) => Action): Action[] =>
    cellNumbers(cells).map((n) => action(`cell${n}`))
  return [
    {
      id: 'start-up',
      label: 'Start-up',
      steps: [
        {
          text: 'Put the air loops in CAS, so that the first pulp floats and none runs back into the air lines.',
          actions: everyCell((cell) => cascade(`${cell}.air`)),
        },
        {
          text: 'Put the collector and frother loops in CAS.',
          actions: [cascade('collector'), cascade('frother')],
        },
        { text: 'Put the level loops in CAS.', actions: everyCell((cell) => cascade(`${cell}.level`)) },
        {
          text: 'Open the feed gate, and watch the cells fill one after another.',
          actions: [set('feed.gate', 100)],
        },
      ],
    },
    {
      id: 'shutdown',
      label: 'Shutdown',
      steps: [
        { text: 'Shut the feed gate.', actions: [set('feed.gate', 0)] },
        {
          text: 'Stop the collector and frother pumps.',
          actions: [set('collector.pump', 0), set('frother.pump', 0)],
        },
        {
          text: 'Let the copper float off for ten minutes, then open the tail valves to drain.',
          actions: everyCell((cell) => set(`${cell}.valve`, 100)),
        },
        {
          text: 'When the cells are empty, shut the air valves.',
          actions: everyCell((cell) => set(`${cell}.air.valve`, 0)),
        },
      ],
    },
  ]
}
