import { sum } from 'es-toolkit'
import type { Tag } from '#shared/tag'
import { benefitOf, CELLS, gradesOf, LEAST_FEED, steadyMasses } from './equations'
import { PUBLISHED } from './parameters'

export const CELL_NUMBERS = CELLS.map((_, i) => i + 1)

/** Each cell's two grades cannot be set apart, so only its exact equilibrium holds both loops still. */
const EQUILIBRIA = CELLS.map((cell) => {
  const masses = steadyMasses(cell, cell.nominal)
  return { ...cell.nominal, masses, ...gradesOf(cell, masses) }
})

const EQUILIBRIUM_BENEFIT = sum(
  EQUILIBRIA.map(({ concentrate, tail, level, feed }, i) =>
    benefitOf(CELLS[i], concentrate, tail, level, feed),
  ),
)

const BENEFIT = { unit: '$/h', nominal: EQUILIBRIUM_BENEFIT, digits: 2, normal: [44, 47.6] } as const

const PLANT_TAGS: readonly Tag[] = [
  {
    id: 'profit',
    label: 'Economic benefit',
    role: 'derived',
    ...BENEFIT,
    range: [0, 100],
    limits: [0, 1000],
  },
  { id: 'target', label: 'Benefit target', role: 'target', ...BENEFIT, range: [43, 49], limits: [0, 300] },
  {
    id: 'concentrate.grade',
    label: 'Concentrate grade',
    unit: 'kg/kg',
    role: 'derived',
    nominal: 0.2171,
    range: [0, PUBLISHED.copper],
    digits: 4,
    normal: [0.21, 0.225],
  },
  {
    id: 'recovery',
    label: 'Recovery',
    unit: '%',
    role: 'derived',
    nominal: 50,
    range: [0, 100],
    digits: 1,
    normal: [40, 65],
  },
  {
    id: 'feed.gate',
    label: 'Feed gate',
    unit: '%',
    role: 'actuator',
    nominal: 100,
    range: [0, 100],
    digits: 0,
  },
]

function around(nominal: number, share: number): Pick<Tag, 'nominal' | 'normal'> {
  const rounded = (value: number): number => Number(value.toPrecision(3))
  return { nominal, normal: [rounded(nominal * (1 - share)), rounded(nominal * (1 + share))] }
}

function cellTags(n: number): Tag[] {
  const at = EQUILIBRIA[n - 1]
  const name = (id: string, label: string): Pick<Tag, 'id' | 'label'> => ({
    id: `cell${n}.${id}`,
    label: `Cell ${n} ${label}`,
  })
  const measured = { role: 'process', sensor: {} } as const
  const concentrate = {
    unit: 'kg/kg',
    range: [0, PUBLISHED.copper],
    digits: 4,
    ...around(at.concentrate, 0.04),
  } as const
  const tail = { unit: 'kg/kg', digits: 5, ...around(at.tail, 0.3) }
  const level = { unit: 'm', nominal: at.level, range: [1, 3.1], digits: 2, normal: [2, 3] } as const
  const feed = {
    unit: 'm³/min',
    nominal: at.feed,
    range: [LEAST_FEED, 30],
    digits: 1,
    normal: [6, 27],
  } as const
  const mass = (id: string, label: string, i: number, most: number, digits: number): Tag => {
    return {
      ...name(id, label),
      ...measured,
      unit: 'kg',
      nominal: at.masses[i],
      range: [0, most],
      digits,
      isState: true,
    }
  }
  const health = { unit: '%', role: 'health', nominal: 100, range: [0, 100], digits: 0 } as const
  const concentration = { unit: 'kg/m³', role: 'disturbance', sensor: {} } as const
  return [
    { ...name('concentrate', 'concentrate'), role: 'setpoint', ...concentrate },
    { ...name('tail', 'tail'), role: 'setpoint', ...tail, range: [0, 0.02] },
    { ...name('concentrate.grade', 'concentrate grade'), ...measured, ...concentrate },
    { ...name('tail.grade', 'tail grade'), ...measured, ...tail, range: [0, 0.12] },
    { ...name('level', 'level'), role: 'actuator', ...level },
    { ...name('feed', 'feed'), role: 'actuator', ...feed },
    { ...name('pulp.level', 'pulp level'), ...measured, ...level },
    { ...name('feed.flow', 'feed flow'), ...measured, ...feed, range: [0, 30] },
    {
      ...name('feed.mineral', 'mineral in feed'),
      ...concentration,
      ...around(at.concentration[0], 0.15),
      range: [0, 0.6],
      digits: 3,
    },
    {
      ...name('feed.gangue', 'gangue in feed'),
      ...concentration,
      ...around(at.concentration[1], 0.15),
      range: [1, 12],
      digits: 2,
    },
    mass('pulp.mineral', 'mineral in pulp', 0, 500, 2),
    mass('pulp.gangue', 'gangue in pulp', 1, 10_000, 0),
    mass('froth.mineral', 'mineral in froth', 2, 150, 2),
    mass('froth.gangue', 'gangue in froth', 3, 2, 3),
    {
      ...name('recovery', 'recovery'),
      unit: '%',
      role: 'derived',
      nominal: 50,
      range: [0, 100],
      digits: 1,
      normal: [40, 65],
    },
    { ...name('level.integral', 'level integral term'), role: 'derived', ...level },
    { ...name('feed.integral', 'feed integral term'), role: 'derived', ...feed },
    { ...name('feed.delivery', 'feed pump delivery'), ...health },
    { ...name('air', 'air supply'), ...health, normal: [90, 100], sensor: {} },
  ]
}

export const TAGS: readonly Tag[] = [...PLANT_TAGS, ...CELL_NUMBERS.flatMap(cellTags)]
