import type { Report } from '#shared/report'
import { writeTextFile } from '../files'
import type { Services } from '../services'

export async function saveReport({ workers }: Services, report: Report, file: string): Promise<void> {
  await writeTextFile(file, await workers.run('render-report', report))
}
