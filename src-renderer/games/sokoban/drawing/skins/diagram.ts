import { oval, rect, WHOLE_TILE } from '../pen'
import type { Art } from '../skin'
import { wallOutline } from './walls'

const GREEN = '#00875a'

/** Flat and strong in contrast, so that it still reads on a huge level at a few pixels a square. */
export const diagram: Art = {
  ink: '#1747c9',

  floor(pen) {
    pen.fill(WHOLE_TILE, '#dfe2e8')
    pen.fill(rect(1.5, 1.5, 97, 97), '#fbfbfc')
  },

  goal(pen) {
    pen.fill(WHOLE_TILE, 'rgb(0 135 90 / 0.14)')
    pen.stroke(oval(50, 50, 16), GREEN, 9)
  },

  wall(pen, walls) {
    pen.fill(wallOutline(walls, 0, 12), '#646d80')
    pen.fill(wallOutline(walls, 6, 7), '#4a5263')
  },

  box(pen, onGoal) {
    pen.fill(rect(9, 9, 82, 82, 12), onGoal ? '#005c3d' : '#9a5b00')
    pen.fill(rect(14, 14, 72, 72, 8), onGoal ? GREEN : '#ffb020')
    if (onGoal) pen.stroke(oval(50, 50, 16), '#fff', 9)
    else pen.stroke('M36 36l28 28M64 36l-28 28', '#9a5b00', 7)
  },

  player(pen, { facing }) {
    pen.turned(facing / 4, () => {
      pen.fill('M4 50L30 22v56z' + oval(53, 50, 36), '#1f5cf0')
      pen.fill(oval(39, 37, 10) + oval(39, 63, 10), '#fff')
      pen.fill(oval(35, 37, 5) + oval(35, 63, 5), '#101830')
    })
  },
}
