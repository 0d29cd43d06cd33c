/** Blanks in a lesson's texts: `{collector=48}` is a value of a tag, and `{pump.size}` a fact about a fault. */
import type { Scenario } from '#shared/scenario'

const VALUE_BLANK = /\{([\w.-]+)=(-?\d+(?:\.\d+)?)\}/g
const FACT_BLANK = /\{([\p{L}\d-]+)\.([a-z]+)\}/gu

/** A blank stays as it is where `fill` has nothing for it. */
export function fillValues(text: string, fill: (tag: string, value: number) => string | undefined): string {
  return text.replace(VALUE_BLANK, (blank, tag: string, value: string) => fill(tag, Number(value)) ?? blank)
}

export function fillFacts(text: string, fill: (fault: string, fact: string) => string | undefined): string {
  return text.replace(FACT_BLANK, (blank, fault: string, fact: string) => fill(fault, fact) ?? blank)
}

export function blanksIn(text: string): string[] {
  return [...(text.match(VALUE_BLANK) ?? []), ...(text.match(FACT_BLANK) ?? [])]
}

/** Rewrites each text that may hold blanks. */
export function withTexts(scenario: Scenario, rewrite: (text: string) => string): Scenario {
  const { handover, lesson, pools } = scenario
  const rewritten = <Told extends { text: string }>(told: readonly Told[]): Told[] =>
    told.map((each) => ({ ...each, text: rewrite(each.text) }))
  return {
    ...scenario,
    handover: rewrite(handover),
    ...(lesson && {
      lesson: {
        ...lesson,
        aims: rewritten(lesson.aims),
        hints: rewritten(lesson.hints),
        guide: rewritten(lesson.guide),
        explanation: rewrite(lesson.explanation),
      },
    }),
    ...(pools && {
      pools: pools.map((pool) => ({
        ...pool,
        choices: pool.choices.map(({ hints, explanation, ...choice }) => ({
          ...choice,
          ...(hints && { hints: rewritten(hints) }),
          ...(explanation !== undefined && { explanation: rewrite(explanation) }),
        })),
      })),
    }),
  }
}
