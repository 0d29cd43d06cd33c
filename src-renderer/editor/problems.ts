const PARTS: Readonly<Record<string, string>> = {
  aims: 'aim',
  hints: 'hint',
  guide: 'coaching step',
  solution: 'solution step',
  faults: 'fault',
  pools: 'pool',
  choices: 'choice',
}
const PART = new RegExp(
  `(?:lesson\\.)?\\b(${Object.keys(PARTS).join('|')})\\[(\\d+)\\](\\.test|\\.action)?(\\.?)`,
  'g',
)

/** Names a wrong field as the forms do: `lesson.aims[0].text` is "aim 1, text". */
export function inFormWords(problem: string): string {
  return problem.replace(
    PART,
    (_all, part: string, index: string, _inner, more: string) =>
      `${PARTS[part]} ${Number(index) + 1}${more && ', '}`,
  )
}
