/** The fermenter's loops, and how it is started and stopped. */
import type { Action } from '#shared/action'
import type { Loop, Procedure } from '#shared/plant'
import { STATES, type State, type Variant } from './variants'

const LOOPS: Record<State, Pick<Loop, 'label' | 'output'>> = {
  volume: { label: 'Volume loop', output: 'valve.harvest' },
  biomass: { label: 'Biomass loop', output: 'valve.dilute' },
  substrate: { label: 'Substrate loop', output: 'valve.strong' },
}

/** Proportional action about the steady openings. The permeate valve is left to the operator. */
export function bioreactorLoops({ gains }: Variant): Loop[] {
  return STATES.map((id) => {
    const { [id]: gain = 0, ...others } = gains[id]
    const cross = Object.entries(others).map(([loop, crossGain]) => ({ loop, gain: Number(crossGain) }))
    return { id, ...LOOPS[id], pv: id, setpoint: `${id}.setpoint`, gain, resetMinutes: 0, cross }
  })
}

/** A resting inoculum, with everything shut. */
export const STOPPED = {
  volume: 2,
  biomass: 6,
  substrate: 0,
  'valve.strong': 0,
  'valve.dilute': 0,
  'valve.harvest': 0,
  'valve.permeate': 0,
}

export function bioreactorProcedures({ steady }: Variant): Procedure[] {
  const set = (valve: string, value: number): Action => ({ type: 'set', tag: `valve.${valve}`, value })
  const cascade = (loop: State): Action => ({ type: 'loop-mode', loop, mode: 'CAS' })
  const openMembrane = {
    text: `Open the permeate valve to ${steady.permeate} %, to hold cells back.`,
    actions: [set('permeate', steady.permeate)],
  }
  return [
    {
      id: 'start-up',
      label: 'Start-up',
      steps: [
        {
          text: 'Put the volume loop in CAS. It keeps the harvest low until the vessel has filled.',
          actions: [cascade('volume')],
        },
        {
          text: 'Open the strong feed to 25 %, and let the culture wake and grow for two hours.',
          actions: [set('strong', 25)],
        },
        {
          text: 'Put the substrate and biomass loops in CAS. The vessel fills in about half a day.',
          actions: [cascade('substrate'), cascade('biomass')],
        },
        ...(steady.permeate > 0 ? [openMembrane] : []),
      ],
    },
    {
      id: 'shutdown',
      label: 'Shutdown',
      steps: [
        {
          text: 'Shut both feeds and the permeate valve.',
          actions: [set('strong', 0), set('dilute', 0), set('permeate', 0)],
        },
        {
          text: 'Let the culture use up the substrate for an hour, then open the harvest valve fully.',
          actions: [set('harvest', 100)],
        },
        {
          text: 'At 2 m³, after about four hours, shut the harvest valve. What is left seeds the next run.',
          actions: [set('harvest', 0)],
        },
      ],
    },
  ]
}
