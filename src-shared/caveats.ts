/** What a reader must know of a policy, wherever it is offered or ranked. */
export interface Caveats {
  /** It did worse than fixed set-points when it was checked on its own plant. */
  losesToFixed: boolean
  /** The title of the plant that it was tuned on, if that is not this one. */
  tunedOn: string | null
  /** It was learned from an import, and not checked on a fitted plant. */
  unproven: boolean
}

export const NO_CAVEATS: Caveats = { losesToFixed: false, tunedOn: null, unproven: false }

/** Said before anything else of a policy that has just been checked. */
export const LOSES_TO_FIXED =
  'This policy loses to fixed set-points on unseen seeds. It is marked so, and is never the default.'

type Labelled = Caveats & { label: string }

/** `Q-learning (loses to fixed, unproven)` */
export function withCaveats({ label, losesToFixed, tunedOn, unproven }: Labelled): string {
  const marks = [losesToFixed && 'loses to fixed', unproven && 'unproven', tunedOn && `tuned on ${tunedOn}`]
  return marks.some(Boolean) ? `${label} (${marks.filter(Boolean).join(', ')})` : label
}

export function caveatSentences({ label, losesToFixed, tunedOn, unproven }: Labelled): string[] {
  return [
    losesToFixed && `${label} lost to fixed set-points when it was checked on unseen seeds.`,
    tunedOn !== null && `${label} was tuned on ${tunedOn}, and not on this plant.`,
    unproven &&
      `${label} was learned from an import. It is unproven: it was not checked on a plant that is fitted to that record.`,
  ].filter((sentence) => sentence !== false)
}
