import { problemsOf, type Players } from '../../engine/training/check'

export default function check(players: Players): string[] {
  return problemsOf(players)
}
