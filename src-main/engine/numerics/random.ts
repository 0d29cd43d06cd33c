import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'

export type RandomState = readonly number[]

/** Four well-mixed words: the generator's first outputs follow a raw seed closely. */
function hashToState(seed: number, purpose: string): RandomState {
  const mix = (word: number): number => {
    word = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35)
    return word ^ (word >>> 16)
  }
  let name = 0
  for (let i = 0; i < purpose.length; i++) name = mix(name + purpose.charCodeAt(i))
  return [1, 2, 3, 4].map((lane) => mix(mix(seed + Math.imul(lane, 0x9e3779b9)) ^ mix(name + lane)))
}

/** One stream of random numbers. Each noise source has its own, so none disturbs another. */
export class Random {
  private readonly generator: RandomGenerator

  constructor(state: RandomState) {
    this.generator = xoroshiro128plusFromState(state)
  }

  static stream(seed: number, purpose: string): Random {
    return new Random(hashToState(seed, purpose))
  }

  get state(): RandomState {
    return this.generator.getState()
  }

  uniform(low = 0, high = 1): number {
    return low + (high - low) * uniformFloat64(this.generator)
  }

  /** A whole number from 0 to `count` − 1. */
  index(count: number): number {
    return Math.floor(this.uniform(0, count))
  }

  /** Standard normal, by the polar method. The spare deviate is dropped to keep the state plain. */
  normal(): number {
    for (;;) {
      const x = this.uniform(-1, 1)
      const y = this.uniform(-1, 1)
      const square = x * x + y * y
      if (square < 1 && square > 0) return x * Math.sqrt((-2 * Math.log(square)) / square)
    }
  }
}
