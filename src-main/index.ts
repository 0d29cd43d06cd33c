/** The desktop app's entry point. */
import { join, resolve } from 'node:path'
import { app } from 'electron'
import { bindCalls } from './desktop/ipc'
import { installMenu } from './desktop/menu'
import { lockDown } from './desktop/security'
import { broadcast, openMainWindow } from './desktop/windows'
import { ControlRoom } from './services/live/control-room'
import { defaultDataDir, Services } from './services/services'
import { WorkerPool } from './services/workers'

const dataDir = resolve(app.commandLine.getSwitchValue('data-dir') || defaultDataDir())
app.setPath('userData', join(dataDir, 'desktop'))

const services = new Services(dataDir, new WorkerPool(new URL('./worker.js', import.meta.url)))
const room = new ControlRoom(services, (frame) => broadcast('frame', frame))

app.on('window-all-closed', () => app.quit())
app.on('will-quit', () => {
  room.leave()
  services.closeStore()
})

void app.whenReady().then(() => {
  lockDown()
  bindCalls(services, room)
  installMenu()
  openMainWindow()
})
