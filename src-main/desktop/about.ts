import { app, dialog, nativeImage } from 'electron'
import { author, description, license } from '../../package.json'
import icon from '../../resources/icons/icon.png?asset'
import { showMainWindow } from './windows'

export function showAbout(dataDir: string): void {
  const { electron, chrome, node } = process.versions
  void dialog.showMessageBox(showMainWindow(), {
    title: `About ${app.name}`,
    message: `${app.name} ${app.getVersion()}`,
    detail: [
      `${description}.`,
      `© ${author}, under the ${license} licence.`,
      `Electron ${electron}, Chromium ${chrome}, Node ${node}`,
      `Data folder: ${dataDir}`,
    ].join('\n\n'),
    icon: nativeImage.createFromPath(icon).resize({ width: 96 }),
    buttons: ['Close'],
  })
}
