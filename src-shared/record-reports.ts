/** The records as tables and reports, so that the screen, the terminal, the PDF and the workbook say the same. */
import { outcomeOf, PURPOSE_LABELS, remarkOn } from './attempt'
import { formatDate, formatDay, formatNumber, GAP } from './format'
import { SKILL_STATES, type SignOff, type SkillStanding, type TraineeRecord } from './records'
import type { Report, TextTable } from './report'

type RecordedAttempt = TraineeRecord['attempts'][number]

export const RECORDS_KEY =
  'A skill is passed by an assessment that the trainee ran alone from start to end. Practice never passes a skill.'

export function fullRemarkOn(attempt: RecordedAttempt): string {
  const since = attempt.superseded ? 'The lesson has been changed or deleted since.' : ''
  return `${remarkOn(attempt)} ${since}`.trim()
}

export function describeSignOff({ by, at, refresherDue, withdrawn }: SignOff): string {
  const end = withdrawn
    ? `Withdrawn by ${withdrawn.by} on ${formatDay(withdrawn.at)} (${withdrawn.reason}).`
    : `Refresher due on ${refresherDue}.`
  return `Signed off by ${by} on ${formatDay(at)}. ${end}`
}

export function matrixTable(records: readonly TraineeRecord[]): TextTable {
  return {
    head: ['Trainee', 'Employee number', ...(records.at(0)?.skills.map(({ label }) => label) ?? [])],
    rows: records.map(({ name, employeeNumber, skills }) => [
      name,
      employeeNumber,
      ...skills.map(({ state }) => SKILL_STATES[state]),
    ]),
  }
}

function labelOf({ skills }: TraineeRecord, id: string): string {
  return skills.find(({ skill }) => skill === id)?.label ?? id
}

/** The sheets of the class's workbook, each with its headings first. */
export function classSheets(records: readonly TraineeRecord[]): Record<string, (string | number)[][]> {
  const { head, rows } = matrixTable(records)
  const who = head.slice(0, 2)
  return {
    Matrix: [head, ...rows],
    'Sign-offs': [
      [
        ...who,
        'Skill',
        'Signed off',
        'By',
        'Refresher due',
        'Withdrawn',
        'Withdrawn by',
        'Reason',
        'Attempt',
      ],
      ...records.flatMap((record) =>
        record.signOffs.map(({ skill, at, by, refresherDue, withdrawn, attempt }) => [
          ...[record.name, record.employeeNumber, labelOf(record, skill), formatDay(at), by, refresherDue],
          ...(withdrawn ? [formatDay(withdrawn.at), withdrawn.by, withdrawn.reason] : ['', '', '']),
          attempt,
        ]),
      ),
    ],
    Attempts: [
      [
        ...who,
        'Started',
        'Lesson',
        'Plant',
        'Kind',
        'Score',
        'Pass mark',
        'Result',
        'Skills',
        'Edition',
        'Attempt',
        'Remarks',
      ],
      ...records.flatMap((record) =>
        record.attempts.map((attempt) => {
          const { id, startedAt, lesson, purpose, result } = attempt
          return [
            ...[record.name, record.employeeNumber, formatDate(startedAt), lesson.title, lesson.plant],
            ...[PURPOSE_LABELS[purpose], result?.score ?? '', lesson.passMark, outcomeOf(attempt)],
            lesson.skills.map((skill) => labelOf(record, skill)).join(', '),
            ...[lesson.edition, id, fullRemarkOn(attempt)],
          ]
        }),
      ),
    ],
  }
}

export function skillsTable(skills: readonly SkillStanding[]): TextTable {
  return {
    head: ['Skill', 'Standing', 'Last passed', 'Signed off', 'Refresher due'],
    rows: skills.map(({ label, state, pass, signOff }) => [
      label,
      SKILL_STATES[state],
      pass ? formatDay(pass.startedAt) : GAP,
      signOff ? formatDay(signOff.at) : GAP,
      signOff?.refresherDue ?? GAP,
    ]),
  }
}

/** Remarks stand under the table, by the attempts' numbers. */
function attemptsSection(heading: string, attempts: readonly RecordedAttempt[]): Report['sections'] {
  const rows = attempts.map((attempt, i) => [
    `${i + 1}. ${attempt.lesson.title} (${attempt.lesson.plant})`,
    formatDate(attempt.startedAt),
    formatNumber(attempt.result?.score),
    formatNumber(attempt.lesson.passMark),
    outcomeOf(attempt),
  ])
  const remarks = attempts.flatMap((attempt, i) => {
    const remark = fullRemarkOn(attempt)
    return remark ? `Attempt ${i + 1}: ${remark}` : []
  })
  return [
    { heading, table: { head: ['Lesson', 'Started', 'Score', 'Pass mark', 'Result'], rows } },
    { heading: `Remarks on the ${heading.toLowerCase()}`, points: remarks },
  ]
}

export function transcriptOf(record: TraineeRecord, now = new Date()): Report {
  const { name, employeeNumber, skills, signOffs, attempts } = record
  const { assessment = [], practice = [] } = Object.groupBy(attempts, ({ purpose }) => purpose)
  const number = employeeNumber && `Employee number ${employeeNumber}. `
  return {
    title: `Transcript of ${name}`,
    subtitle: `${number}Made by Setpoint Trainer on ${formatDay(now.toISOString())}.`,
    sections: [
      { heading: 'Skills', table: skillsTable(skills), caption: RECORDS_KEY },
      {
        heading: 'Sign-offs',
        points: signOffs.map((each) => `${labelOf(record, each.skill)}: ${describeSignOff(each)}`),
      },
      ...attemptsSection('Assessments', assessment),
      ...attemptsSection('Practice', practice),
    ],
  }
}
