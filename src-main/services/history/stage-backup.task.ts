import { stageBackup } from '../../storage/backup'

export default function stage({ dataDir, file }: { dataDir: string; file: string }): string {
  return stageBackup(dataDir, file)
}
