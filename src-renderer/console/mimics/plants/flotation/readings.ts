/** What the camera over each cell reports. `name` follows `cellN.` in a tag's id. */
export const CAMERA = [
  { name: 'froth.speed', label: 'Froth' },
  { name: 'bubble.size', label: 'Bubbles' },
  { name: 'froth.stability', label: 'Stability' },
]
