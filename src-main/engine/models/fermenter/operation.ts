/** The fermenter's loops, and how it is started and stopped. */
import type { Action } from '#shared/action'
import type { Loop, Procedure } from '#shared/plant'
import type { State } from './tags'

/** Proportional action about the steady openings. The permeate valve is left to the operator. */
export function fermenterLoops(size: number): Loop[] {
  const loop = (id: State, label: string, output: string, gain: number, cross: Loop['cross'] = []): Loop => {
    return { id, label, pv: id, setpoint: `${id}.setpoint`, output, gain, resetMinutes: 0, cross }
  }
  return [
    loop('volume', 'Volume loop', 'valve.harvest', -49 / size, [{ loop: 'biomass', gain: -18 }]),
    loop('biomass', 'Biomass loop', 'valve.dilute', -11, [{ loop: 'substrate', gain: 7 }]),
    loop('substrate', 'Substrate loop', 'valve.strong', 15),
  ]
}

/** A resting inoculum, with everything shut. */
export function stoppedFermenter(size: number): Record<string, number> {
  const valves = { 'valve.strong': 0, 'valve.dilute': 0, 'valve.harvest': 0, 'valve.permeate': 0 }
  return { volume: 2 * size, biomass: 6, substrate: 0, ...valves }
}

/** `permeate` is that valve's usual opening. */
export function fermenterProcedures(permeate: number): Procedure[] {
  const set = (valve: string, value: number): Action => ({ type: 'set', tag: `valve.${valve}`, value })
  const cascade = (loop: State): Action => ({ type: 'loop-mode', loop, mode: 'CAS' })
  const openMembrane = {
    text: `Open the permeate valve to ${permeate} %, to hold cells back.`,
    actions: [set('permeate', permeate)],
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
        ...(permeate > 0 ? [openMembrane] : []),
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
          text: 'When a quarter is left, after about four hours, shut the harvest valve. What is left seeds the next run.',
          actions: [set('harvest', 0)],
        },
      ],
    },
  ]
}
