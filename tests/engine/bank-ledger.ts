import { sum } from 'es-toolkit'
import { slotOf } from '#main/engine/plants/plant'

const COPPER_FRACTIONS = [0.346, 0.08, 0.0002]
const solids = sum
const copper = (classes) => sum(classes.map((tonnes, i) => tonnes * COPPER_FRACTIONS[i]))

/** Steps the bank tick by tick, and keeps its own books of what goes in and out. */
export function bankLedger(simulation) {
  const { plant, truth } = simulation
  const { cells } = simulation['image'].state
  const [rate, grade, gate] = ['feed.rate', 'feed.grade', 'feed.gate'].map((id) => slotOf(plant, id))
  const held = (content) => sum(cells.map(({ pulp, froth }) => content(pulp) + content(froth)))
  const books = [solids, copper].map((content) => ({ content, opening: held(content), fed: 0, left: 0 }))
  const minutes = plant.tickSeconds / 60
  return {
    advance(ticks) {
      for (let tick = 0; tick < ticks; tick++) {
        const [tonnesPerHour, percent] = [truth[rate], truth[grade]]
        simulation.advance(1)
        const tonnes = ((tonnesPerHour / 60) * minutes * truth[gate]) / 100
        books[0].fed += tonnes
        books[1].fed += (tonnes * percent) / 100
        for (const book of books) {
          book.left += minutes * book.content(cells.at(-1).tail.solids)
          for (const cell of cells) book.left += minutes * book.content(cell.concentrate)
        }
      }
    },
    /** The worse of solids and copper: what is unaccounted for, as a share of all that there has been. */
    imbalance: () =>
      Math.max(
        ...books.map(
          ({ content, opening, fed, left }) =>
            Math.abs(opening + fed - left - held(content)) / (opening + fed || 1),
        ),
      ),
    solidsHeld: () => held(solids),
    smallestMass: () => Math.min(...cells.flatMap(({ pulp, froth }) => [...pulp, ...froth])),
  }
}
