import { stageBackup } from '../../storage/backup'

export default function stage(input: { dataDir: string; file: string; staged: string }): number {
  return stageBackup(input.dataDir, input.file, input.staged)
}
