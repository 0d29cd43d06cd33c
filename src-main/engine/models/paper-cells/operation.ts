/** The cells' grade loops, and how they are started and stopped. */
import type { Action } from '#shared/action'
import type { Loop, Procedure } from '#shared/plant'
import { CELLS } from './equations'
import { CELL_NUMBERS } from './tags'

/** The paper gives no gains. These are Kp = 20 and Ki = 2 on the concentrate, and −20 and −10 on the tail. */
export const GRADE_LOOPS = {
  concentrate: { output: 'feed', gain: 20, resetMinutes: 10 },
  tail: { output: 'level', gain: -20, resetMinutes: 2 },
} as const

export const LOOPS: readonly Loop[] = CELL_NUMBERS.flatMap((n) =>
  Object.entries(GRADE_LOOPS).map(([grade, { output, ...tuning }]) => ({
    id: `cell${n}.${grade}`,
    label: `Cell ${n} ${grade} loop`,
    pv: `cell${n}.${grade}.grade`,
    setpoint: `cell${n}.${grade}`,
    output: `cell${n}.${output}`,
    integralTag: `cell${n}.${output}.integral`,
    ...tuning,
  })),
)

type Nominal = Readonly<Partial<Record<string, number>>>

/** The usual output of each loop. */
function parked(given: Nominal): [tag: string, value: number][] {
  return CELLS.flatMap(({ nominal }, i) =>
    (['level', 'feed'] as const).map((input): [string, number] => {
      const tag = `cell${i + 1}.${input}`
      return [tag, given[tag] ?? nominal[input]]
    }),
  )
}

/** Empty, with the gate shut and the loops in MAN at their usual outputs. */
export function stoppedCells(nominal: Nominal): Record<string, number> {
  return Object.fromEntries([['feed.gate', 0], ...parked(nominal)])
}

export function cellProcedures(nominal: Nominal): Procedure[] {
  const set = (tag: string, value: number): Action => ({ type: 'set', tag, value })
  const park = {
    text: 'Put the four grade loops in MAN at their usual outputs, so that they do not wind up.',
    actions: parked(nominal).map(([tag, value]) => set(tag, value)),
  }
  return [
    {
      id: 'start-up',
      label: 'Start-up',
      steps: [
        park,
        {
          text: 'Open the feed gate. The grades settle in about 90 minutes.',
          actions: [set('feed.gate', 100)],
        },
        {
          text: 'When the grades are steady, put the four loops in CAS.',
          actions: LOOPS.map(({ id }) => ({ type: 'loop-mode', loop: id, mode: 'CAS' })),
        },
      ],
    },
    {
      id: 'shutdown',
      label: 'Shutdown',
      steps: [
        park,
        {
          text: 'Shut the feed gate. The solids wash out over about four hours.',
          actions: [set('feed.gate', 0)],
        },
      ],
    },
  ]
}
