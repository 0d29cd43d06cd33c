import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge, Reply } from '#shared/ipc/contract'

const bridge: Bridge = {
  call: (name, input, id) => ipcRenderer.invoke('call', name, input, id) as Promise<Reply>,
  cancel: (id) => ipcRenderer.send('cancel', id),
  listen: (name, listener) => void ipcRenderer.on(name, (_event, message) => listener(message as never)),
}

contextBridge.exposeInMainWorld('setpoint', bridge)
