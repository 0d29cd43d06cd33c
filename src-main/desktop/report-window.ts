import { BrowserWindow, type WebContents } from 'electron'
import { writeBytesFile } from '../services/files'

/** No scripts, and no bridge to the app. */
const INERT = { sandbox: true, javascript: false }

export const PDF = [{ name: 'PDF', extensions: ['pdf'] }]

export function openReportWindow(file: string): void {
  const window = new BrowserWindow({ width: 1080, height: 760, webPreferences: INERT })
  window.removeMenu()
  void window.loadFile(file)
}

export async function printPage(page: WebContents, file: string): Promise<void> {
  const options = { preferCSSPageSize: true, printBackground: true, generateTaggedPDF: true }
  await writeBytesFile(file, await page.printToPDF(options))
}

/** Makes a PDF of a report's HTML file. */
export async function printReport(report: string, file: string): Promise<void> {
  const window = new BrowserWindow({ show: false, webPreferences: INERT })
  try {
    await window.loadFile(report)
    await printPage(window.webContents, file)
  } finally {
    window.destroy()
  }
}
