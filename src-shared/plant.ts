/** What a plant declares. Trends, faceplates, alarms, menus and the learners all derive from it. */
import type { Action } from './action'
import type { Condition, Limit } from './condition'

export type TagRole =
  /** Comes from outside: the ore, the feed. */
  | 'disturbance'
  /** The hidden health of equipment, which only faults change. */
  | 'health'
  /** Set by the operator or a supervisor. */
  | 'setpoint'
  /** Set by the operator, and only read by supervisors. */
  | 'target'
  /** A valve or pump. Its shown value is the command; its true value is the position. */
  | 'actuator'
  /** Written by the plant's equations. */
  | 'process'
  /** Worked out from other tags; its shown value comes from their shown values. */
  | 'derived'

export interface Sensor {
  /** Time between spot samples, a multiple of the scan. Absent: read continuously. */
  everySeconds?: number
  /** Time from sampling to reporting, a multiple of the sampling period. */
  delaySeconds?: number
  /** Standard deviation, relative to the reading. */
  noise?: number
}

export interface Tag {
  id: string
  label: string
  unit: string
  role: TagRole
  nominal: number
  range: readonly [number, number]
  /** Decimal places to show. */
  digits: number
  normal?: readonly [number, number]
  sensor?: Sensor
  /** For a process tag that is a state: a scenario may set its starting value. */
  isState?: boolean
  /** Where a random start draws this state from, uniformly. */
  startRange?: readonly [number, number]
}

export const LOOP_MODES = ['MAN', 'AUTO', 'CAS'] as const
export type LoopMode = (typeof LOOP_MODES)[number]

/** A PI loop: output = integral + gain · (SP − PV) + its cross terms. */
export interface Loop {
  id: string
  label: string
  /** The measured tag. */
  pv: string
  /** The set-point tag followed in CAS. */
  setpoint: string
  /** The actuator tag. */
  output: string
  /** Output units per PV unit. Negative where more output lowers the PV. */
  gain: number
  /** Integral time; 0 for proportional action about the output's nominal value. */
  resetMinutes: number
  /** Adds gain · (SP − PV) of another loop. */
  cross?: readonly { loop: string; gain: number }[]
  /** A derived tag that publishes the integral term, for learners that need the full state. */
  integralTag?: string
}

export const SENSOR_EFFECTS = ['bias', 'drift', 'freeze', 'noise', 'dropout'] as const
export const VALVE_EFFECTS = ['stuck', 'sticky', 'open', 'shut'] as const
/** `scale` changes a tag by a percentage of its value, `shift` by an amount in its unit. */
export const PROCESS_EFFECTS = ['scale', 'shift'] as const
export type SensorEffect = (typeof SENSOR_EFFECTS)[number]
export type ValveEffect = (typeof VALVE_EFFECTS)[number]
export type FaultEffect = SensorEffect | ValveEffect | (typeof PROCESS_EFFECTS)[number]

export interface FaultKind {
  id: string
  label: string
  tag: string
  effect: FaultEffect
  /** Absent where a fault has no size, such as a stuck valve. */
  size?: { usual: number; range: readonly [number, number]; unit: string }
  /** The equipment whose repair clears it. Absent for a disturbance, which no fitter can mend. */
  item?: string
  /** How an operator can tell. */
  signs: string
}

/** Something that maintenance can be called to. */
export interface Item {
  id: string
  label: string
  minutes: number
  /** $ per call, whether or not it was at fault. */
  cost: number
}

/** The most urgent first. */
export const ALARM_PRIORITIES = ['high', 'medium', 'low'] as const
export type AlarmPriority = (typeof ALARM_PRIORITIES)[number]

export interface Alarm {
  id: string
  tag: string
  /** `bad` is a reading that is missing or stale. */
  trip: { above: number; deadband: number } | { below: number; deadband: number } | 'bad'
  /** How long the trip must last before the alarm is raised. */
  delaySeconds: number
  priority: AlarmPriority
  message: string
  cause: string
  remedy: string
  /** Designed suppression: the alarm means nothing while any of these holds. */
  suppressWhen?: readonly Condition[]
}

export interface Procedure {
  id: string
  label: string
  steps: readonly { text: string; actions: readonly Action[] }[]
}

/** A whole number that shapes a plant, such as how many cells it has. */
export interface PlantSetting {
  id: string
  label: string
  usual: number
  range: readonly [number, number]
}

export interface PlantDescription {
  id: string
  settings?: readonly PlantSetting[]
  title: string
  summary: string
  /** The name of the drawing that shows it. */
  mimic: string
  /** The integration and loop period. */
  tickSeconds: number
  /** The period of instruments, alarms and the log: a multiple of the tick. */
  scanSeconds: number
  supervisorMinutes: { usual: number; range: readonly [number, number] }
  /** Must include `profit`, a derived tag in $/h. */
  tags: readonly Tag[]
  loops: readonly Loop[]
  /** Whether `simulate` tests the bare process, with its loops in MAN. */
  stepTestOpensLoops: boolean
  faults: readonly FaultKind[]
  items: readonly Item[]
  alarms: readonly Alarm[]
  lab: { tags: readonly string[]; minutes: number; cost: number; noise: number }
  /** Actuator positions and states of the plant when it is shut down. */
  stopped: Readonly<Record<string, number>>
  procedures: readonly Procedure[]
  /** The product specification, unless a scenario gives its own. */
  specification: readonly Limit[]
  /** The operational index and its target tag, where the plant has one to track. */
  tracking?: { tag: string; target: string }
  /** Where runs are scored as episodes: profit weighted by time, as a share of this best steady $/h. */
  bestSteadyProfit?: number
  /** Advises and runs the shadow, unless a scenario names another. */
  usualController: string
  /** The scenario that learners gather data on, and are checked on. */
  trainingScenario: string
  display: {
    /** Shown in the console's top bar, after profit. */
    headline: readonly string[]
    /** Trended when the console opens. */
    trends: readonly string[]
    /** The operating-point plot. */
    plot: { x: string; y: string; title: string }
    /** A playback speed that suits the plant's pace. */
    speed: number
  }
}

/** Seconds between a supervisor's decisions: the scenario's own, or else the plant's usual. */
export function supervisorSeconds(
  plant: PlantDescription,
  scenario: { supervisorMinutes?: number } | null,
): number {
  return 60 * (scenario?.supervisorMinutes ?? plant.supervisorMinutes.usual)
}

/** Whether an operator can see the tag at all. */
export function isShown(tag: Tag): boolean {
  return tag.sensor !== undefined || !['disturbance', 'health', 'process'].includes(tag.role)
}

/** Whether an operator can set the tag. */
export function isHandle(tag: Tag): boolean {
  return tag.role === 'setpoint' || tag.role === 'target' || tag.role === 'actuator'
}

/** Seconds after which a reading that has not been renewed is stale. */
export function staleAfter(sensor: Sensor, scanSeconds: number): number {
  return Math.max(2.5 * (sensor.everySeconds ?? scanSeconds), 600)
}

/** How far a loop may be trimmed, either way, from the set-point that it follows. */
export function trimLimit({ range }: Tag): number {
  return Number(((range[1] - range[0]) / 6).toPrecision(1))
}

/** Whether a run can begin with this tag at a chosen value. */
export function isStartable(tag: Tag): boolean {
  return tag.role !== 'derived' && (tag.role !== 'process' || tag.isState === true)
}

/** A tag's name in a list, where a set-point must be told from the measurement of the same name. */
export function labelOf({ label, role }: Tag): string {
  return role === 'setpoint' ? `${label} set-point` : label
}
