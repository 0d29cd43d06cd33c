import type { Site } from './site'

/** The ids under which a plant's runs and policies may be kept: its own and, if it is fitted, that of the site that was fitted. */
export function plantIdsOf({ id, fit }: Site): string[] {
  return fit && fit.data.plant !== id ? [id, fit.data.plant] : [id]
}
