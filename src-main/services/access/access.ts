/** Gives each window its role, and holds every call and message to the rules. */
import { UserError } from '#shared/errors'
import type { Messages } from '#shared/ipc/contract'
import { reaches, type Clearance, type Role } from '#shared/roles'
import type { ControlRoom } from '../live/control-room'
import type { Services } from '../services'
import { Pin } from './pin'
import { CALL_RULES, MESSAGE_RULES } from './rules'
import { refusal, type Rule, type Viewer } from './viewer'

/** The windows that can call. The trainee sits at the main one. */
export type Post = 'main' | 'instructor'

const callRules = new Map(Object.entries(CALL_RULES as Record<string, Role | Rule>))

function ruleOf(name: string): Rule {
  const rule = callRules.get(name)
  if (!rule) throw new UserError(`Nobody may call ${name}.`)
  return typeof rule === 'string' ? { role: rule } : rule
}

export class Access {
  private readonly pin: Pin
  private readonly unlocked = new Set<Post>()

  constructor(
    private readonly services: Services,
    private readonly room: ControlRoom,
  ) {
    this.pin = new Pin(services.dataDir)
    room.whenAssessmentOpens(() => {
      this.unlocked.delete('main')
      if (this.unlocked.has('instructor')) this.noteStation()
    })
  }

  clearanceOf(post: Post): Clearance {
    const { assessment } = this.room
    const hasPin = this.pin.isSet
    const isUnlocked = this.unlocked.has(post)
    if (assessment)
      return { role: isUnlocked && post === 'instructor' ? 'instructor' : 'candidate', hasPin, assessment }
    // A window that was opened too late for one assessment is in time for the next.
    if (!hasPin && post === 'instructor') this.unlocked.add(post)
    return { role: isUnlocked || !hasPin ? 'instructor' : 'trainee', hasPin, assessment }
  }

  /** The instructor's window needs no PIN if it is opened from a main window that needs none. */
  enter(post: Post): void {
    if (post === 'instructor' && this.clearanceOf('main').role === 'instructor') this.unlocked.add(post)
  }

  lock(post: Post): void {
    this.unlocked.delete(post)
  }

  async unlock(post: Post, pin: string): Promise<void> {
    if (!this.pin.isSet) throw new UserError('No PIN has been set.')
    await this.pin.check(pin)
    if (this.room.assessment && post === 'main')
      throw new UserError("This window stays the trainee's until the assessment has ended.")
    this.unlocked.add(post)
    this.noteStation()
  }

  /** Locks every other window. */
  async setPin(post: Post, present: string, next: string | null): Promise<void> {
    if (this.pin.isSet) await this.pin.check(present)
    await this.pin.set(next)
    this.unlocked.clear()
    this.unlocked.add(post)
  }

  /** Whether a window may have a call's progress. */
  allows(post: Post, name: string): boolean {
    return reaches(this.viewer(post).role, ruleOf(name).role)
  }

  /** Does a call's `work` if the window may ask for it, and returns as much of the result as it may have. */
  async answer(
    post: Post,
    name: string,
    readInput: () => unknown,
    work: (input: unknown) => unknown,
  ): Promise<unknown> {
    const rule = ruleOf(name)
    const asker = this.admitted(post, rule)
    const input = readInput()
    if (asker.role !== 'instructor') rule.admit?.(input, asker)
    const result = await work(input)
    // An assessment may have begun meanwhile.
    const receiver = this.admitted(post, rule)
    return receiver.role !== 'instructor' && rule.veil ? rule.veil(result, receiver, input) : result
  }

  /** As much of a message as a window may have. */
  screen<Name extends keyof Messages>(post: Post, name: Name, message: Messages[Name]): Messages[Name] {
    const veil = MESSAGE_RULES[name]
    if (veil === 'whole') return message
    const viewer = this.viewer(post)
    return viewer.role === 'instructor' ? message : veil(message, viewer)
  }

  private viewer(post: Post): Viewer {
    return { role: this.clearanceOf(post).role, services: this.services, room: this.room }
  }

  private admitted(post: Post, { role }: Rule): Viewer {
    const viewer = this.viewer(post)
    if (!reaches(viewer.role, role)) throw refusal(viewer)
    return viewer
  }

  /** With no PIN, nothing shows that it was not the trainee who looked. So that goes on their record. */
  private noteStation(): void {
    if (!this.room.assessment || this.room.frame?.phase !== 'running') return
    this.room.operate((shift) =>
      shift.record(
        this.pin.isSet
          ? { kind: 'instructor', text: "The instructor's window is open, by the PIN", hidden: true }
          : { kind: 'drawer', text: "The instructor's window is open, with no PIN" },
      ),
    )
  }
}
