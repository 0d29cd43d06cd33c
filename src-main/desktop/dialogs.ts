/** Files are only ever chosen here, in the main process. Each returns null if the user backs out. */
import { dialog, type BrowserWindow, type FileFilter } from 'electron'

export async function chooseFileToOpen(
  window: BrowserWindow,
  title: string,
  filters: FileFilter[],
): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(window, { title, filters, properties: ['openFile'] })
  return filePaths.at(0) ?? null
}

export async function chooseFilesToOpen(
  window: BrowserWindow,
  title: string,
  filters: FileFilter[],
): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    filters,
    properties: ['openFile', 'multiSelections'],
  })
  return filePaths
}

/** `name` may be a user's text; the first filter gives its extension. */
export async function chooseFileToSave(
  window: BrowserWindow,
  title: string,
  name: string,
  filters: FileFilter[],
): Promise<string | null> {
  const stem =
    name
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 80) || 'untitled'
  const defaultPath = `${stem}.${filters[0].extensions[0]}`
  const { filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath,
    filters,
    properties: ['showOverwriteConfirmation'],
  })
  return filePath || null
}
