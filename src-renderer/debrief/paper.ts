import { nextTick, ref, type Ref } from 'vue'

const PAPER_FONT_SIZE = '12px'

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame)

/**
 * Printing takes the page as it stands, and gives charts no chance to redraw. So the page is first
 * laid out as it will be on paper, in the light theme, for as long as `print` takes.
 */
export function usePaper(): {
  isOnPaper: Ref<boolean>
  onPaper: <Result>(print: () => Promise<Result>) => Promise<Result>
} {
  const isOnPaper = ref(false)
  async function onPaper<Result>(print: () => Promise<Result>): Promise<Result> {
    const { classList, style } = document.documentElement
    const wasDark = classList.contains('dark')
    classList.remove('dark')
    style.fontSize = PAPER_FONT_SIZE
    isOnPaper.value = true
    try {
      await nextTick()
      // A chart is measured in one frame, and drawn in the next.
      for (let frame = 0; frame < 3; frame++) await nextFrame()
      return await print()
    } finally {
      classList.toggle('dark', wasDark)
      style.fontSize = ''
      isOnPaper.value = false
    }
  }
  return { isOnPaper, onPaper }
}
