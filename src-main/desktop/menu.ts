import { Menu } from 'electron'

export function installMenu(): void {
  Menu.setApplicationMenu(Menu.buildFromTemplate([{ role: 'fileMenu' }, { role: 'editMenu' }]))
}
