/** Remembers each window's place between launches. */
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app, screen, type BrowserWindow, type Rectangle, type Size } from 'electron'
import { clamp } from 'es-toolkit'
import { z } from 'zod'

const placementSchema = z.object({
  bounds: z.object({ x: z.int32(), y: z.int32(), width: z.int32().positive(), height: z.int32().positive() }),
  maximised: z.boolean(),
})
type Placement = z.infer<typeof placementSchema>

const fileOf = (name: string): string => join(app.getPath('userData'), `${name}-window.json`)

/** Where the window was last, on a monitor that is still there; at first, the middle of the main monitor. */
export function placementOf(name: string, { width, height }: Size): Placement {
  try {
    const { bounds, maximised } = placementSchema.parse(JSON.parse(readFileSync(fileOf(name), 'utf8')))
    return { bounds: fitInto(screen.getDisplayMatching(bounds).workArea, bounds), maximised }
  } catch {
    const area = screen.getPrimaryDisplay().workArea
    const x = area.x + Math.round((area.width - width) / 2)
    const y = area.y + Math.round((area.height - height) / 2)
    return {
      bounds: fitInto(area, { x, y, width, height }),
      maximised: width >= area.width || height >= area.height,
    }
  }
}

export function rememberPlacement(name: string, window: BrowserWindow): void {
  window.on('close', () => {
    const placement: Placement = { bounds: window.getNormalBounds(), maximised: window.isMaximized() }
    try {
      writeFileSync(fileOf(name), JSON.stringify(placement))
    } catch (error) {
      console.error("The window's place could not be saved:", error)
    }
  })
}

function fitInto(area: Rectangle, bounds: Rectangle): Rectangle {
  const width = Math.min(bounds.width, area.width)
  const height = Math.min(bounds.height, area.height)
  const x = clamp(bounds.x, area.x, area.x + area.width - width)
  const y = clamp(bounds.y, area.y, area.y + area.height - height)
  return { x, y, width, height }
}
