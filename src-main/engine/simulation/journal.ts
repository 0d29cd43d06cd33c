import type { RunEvent } from '#shared/run'

/** Collects a simulation's events until they are taken. With nobody watching it keeps none. */
export class Journal {
  /** Rises whenever something that the console shows as status may have changed. */
  revision = 0
  private events: RunEvent[] = []

  constructor(readonly watched: boolean) {}

  add(event: RunEvent): void {
    this.revision++
    if (this.watched) this.events.push(event)
  }

  take(): RunEvent[] {
    const taken = this.events
    if (taken.length > 0) this.events = []
    return taken
  }
}
