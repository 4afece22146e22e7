// A machine room with pipes along its walls. Nuts go to spindles, where they become golden cogs.
import { oval, polygon, rect, star, WHOLE_TILE, type Pen } from '../pen'
import type { Art } from '../skin'
import { person, type Outfit } from './person'
import { GLINT, SHADE, SHADOW, WALL_SHADOW } from './shading'
import { castWallShadows, raisedWall } from './walls'

const MECHANIC: Outfit = {
  skin: '#a8693f',
  hair: '#241a1e',
  shirt: '#ffd45e',
  trousers: '#c93a3a',
  braces: true,
  hat(pen, view) {
    pen.fill('M23 36a27 27 0 0 1 54 0q-27-9-54 0z' + oval(view === 'side' ? 30 : 50, 11, 9), '#241a1e')
    pen.fill(rect(24, 22, 52, 7, 3), '#c93a3a')
    const lenses = { front: [39, 61], side: [68], back: [] }[view]
    for (const x of lenses) {
      pen.fill(oval(x, 25, 10), '#f0b43c')
      pen.fill(oval(x, 25, 6.5), '#bdeeff')
    }
  },
}

const STEEL = {
  plates: ['#d9dee2', '#e1e5e8'],
  seams: '#bcc4cb',
  wall: { front: '#27383d', rim: '#54727a', top: '#3f5960' },
  pipe: { dark: '#1f8c84', light: '#43bfae' },
}

export const WORKSHOP_PALETTES = {
  steel: STEEL,
  depot: {
    plates: ['#d3d9cc', '#dbe0d5'],
    seams: '#b2baa8',
    wall: { front: '#1d2747', rim: '#4c5f9c', top: '#34437a' },
    pipe: { dark: '#a8323c', light: '#e2666a' },
  },
  copper: {
    plates: ['#e3d7c4', '#eadfcf'],
    seams: '#c8b79e',
    wall: { front: '#33232a', rim: '#6b4c48', top: '#523a3a' },
    pipe: { dark: '#b25a2c', light: '#ec935a' },
  },
}

export const workshop = ({ plates, seams, wall, pipe }: typeof STEEL): Art => ({
  ink: '#b0224f',

  floor(pen, odd, walls) {
    pen.fill(WHOLE_TILE, seams)
    pen.fill(rect(1.5, 1.5, 97, 97, 4), plates[Number(odd)])
    pen.stroke('M10 17l7-7M83 10l7 7M10 83l7 7M83 90l7-7', seams, 3.5)
    castWallShadows(pen, walls, WALL_SHADOW)
  },

  goal(pen) {
    pen.fill(oval(50, 50, 29), 'rgb(245 176 30 / 0.3)')
    pen.stroke(oval(50, 50, 29), '#c77f06', 5, [9, 9.22])
    pen.fill(star(50, 51, 18), '#c77f06')
  },

  wall(pen, walls) {
    const sides = [
      [-1, 0],
      [1, 0],
      [0, -1],
      [0, 1],
    ].filter(([dx, dy]) => walls(dx, dy))
    const run = sides.map(([dx, dy]) => `M50 41l${70 * dx} ${70 * dy}`).join('')
    const isStraight = sides.length === 2 && walls(-1, 0) === walls(1, 0)
    raisedWall(pen, walls, wall, {
      radius: 12,
      height: 18,
      onFront: () => pen.fill(oval(20, 91, 2.5) + oval(50, 91, 2.5) + oval(80, 91, 2.5), wall.rim),
    })
    pen.stroke(run, SHADOW, 28)
    pen.stroke(run, pipe.dark, 21)
    pen.stroke(run, pipe.light, 10)
    if (isStraight) return
    pen.fill(oval(50, 41, 19), pipe.dark)
    pen.fill(oval(50, 40, 14), pipe.light)
    pen.stroke('M43 40H57M50 33V47', pipe.dark, 4)
  },

  box: (pen, onGoal) => (onGoal ? cog(pen) : nut(pen)),
  player: person(MECHANIC),
})

function nut(pen: Pen): void {
  const outline = (y: number): string => `M10 ${y}l20-33h40l20 33l-20 33h-40z`
  for (const [y, paint] of [
    [56, '#24408f'],
    [50, '#24408f'],
    [43, '#4f7fe8'],
  ] as const) {
    pen.fill(outline(y), paint)
    pen.stroke(outline(y), paint, 9)
  }
  pen.stroke('M14 41l17-28h30', GLINT, 3)
  pen.fill(oval(50, 43, 24, 22), '#86abff')
  pen.fill(oval(50, 43, 17, 15.5), '#182a63')
  pen.stroke('M37 44q13-12 26 0M39 51q11-10 22 0', '#3559b8', 2.5)
}

function cog(pen: Pen): void {
  for (const [y, paint] of [
    [54, '#a86a08'],
    [46, '#ffc533'],
  ] as const) {
    const teeth = polygon(50, y, 32, 42, 42, 31, 31)
    pen.fill(teeth, paint)
    pen.stroke(teeth, paint, 4)
  }
  pen.fill(oval(50, 46, 25), '#e8930f')
  pen.stroke(oval(50, 46, 25), SHADE, 2)
  pen.fill(star(50, 47, 20), '#fff')
}
