import type { Task } from './workers'

const modules = import.meta.glob<Task>('./**/*.task.ts', { import: 'default' })

export function loadTask(name: string): Promise<Task> {
  const path = Object.keys(modules).find((each) => each.endsWith(`/${name}.task.ts`))
  if (!path) throw new Error(`There is no task named ${name}`)
  return modules[path]()
}
