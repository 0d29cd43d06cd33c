import { BrowserWindow } from 'electron'

/** Shows a report, with no scripts and no bridge to the app. */
export function openReportWindow(file: string): void {
  const window = new BrowserWindow({
    width: 1080,
    height: 760,
    webPreferences: { sandbox: true, javascript: false },
  })
  window.removeMenu()
  void window.loadFile(file)
}
