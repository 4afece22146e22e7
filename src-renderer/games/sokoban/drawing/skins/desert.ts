// Sand among mesas. Jars go to springs, where a palm grows from them.
import { oval, rect, WHOLE_TILE, type Pen } from '../pen'
import type { Art } from '../skin'
import { person, type Outfit } from './person'
import { GLINT, SHADE, SHADOW, SHEEN } from './shading'
import { castWallShadows, raisedWall } from './walls'

const GLAZE = { dark: '#26348c', face: '#3d55c4', light: '#7f95f0' }
const WATER = { edge: '#56b05a', deep: '#1fa9c9', ripples: '#c9f4fb' }
const TRAVELLER: Outfit = {
  skin: '#b97a4c',
  hair: '#fff',
  shirt: '#b32d5e',
  trousers: '#7a1f44',
  scarf: '#fff',
  hat(pen, view) {
    const cloth = 'M22 38q-4-31 28-31t28 31q-14-3-28-8q-14 5-28 8z'
    pen.fill(cloth, '#fff')
    pen.stroke(`${cloth}M50 30q6-12 20-16M28 24q12-2 26 1`, '#c9b8a6', 2)
    if (view === 'front') pen.fill(oval(50, 25, 4.5, 5.5), '#12a5a0')
  },
}

const DUNES = {
  sand: ['#f7e3ae', '#faeabd'],
  ripples: '#e9cd8a',
  wall: { front: '#9c5a26', rim: '#eab765', top: '#d99a45' },
}

export const DESERT_PALETTES = {
  dunes: DUNES,
  canyon: {
    sand: ['#f5d3b3', '#f8dcc0'],
    ripples: '#e6b690',
    wall: { front: '#74291f', rim: '#e08556', top: '#c25a35' },
  },
}

export const desert = ({ sand, ripples, wall }: typeof DUNES): Art => ({
  ink: '#6a1f9e',

  floor(pen, odd, walls) {
    pen.fill(WHOLE_TILE, sand[Number(odd)])
    pen.stroke(odd ? 'M12 24q8-6 16 0t16 0M22 34q7-5 14 0' : 'M56 82q8-6 16 0t16 0', ripples, 2.5)
    castWallShadows(pen, walls, '110 50 20')
  },

  goal(pen) {
    pen.fill(oval(50, 54, 35, 28), WATER.edge)
    pen.fill(oval(50, 54, 29, 22), WATER.deep)
    pen.stroke('M34 48q5 4 10 0t10 0t10 0M38 60q5 4 10 0t10 0', WATER.ripples, 2.5)
  },

  wall(pen, walls) {
    raisedWall(pen, walls, wall, {
      radius: 26,
      height: 30,
      onFront() {
        pen.stroke('M0 79q25-5 50 0t50 0', SHEEN, 5)
        pen.stroke('M0 91q25 4 50 0t50 0', SHADE, 5)
      },
      onTop() {
        pen.stroke('M20 34q14-14 28-4t26-4M40 50q10-7 20-1', wall.rim, 3.5)
        pen.fill(oval(74, 47, 4, 3) + oval(27, 50, 2.5, 2), SHADE)
      },
    })
  },

  box: (pen, onGoal) => (onGoal ? palm(pen) : jar(pen)),
  player: person(TRAVELLER),
})

function jar(pen: Pen): void {
  const body = 'M34 16h32v10q24 8 24 32q0 22-22 34h-36q-22-12-22-34q0-24 24-32z'
  pen.fill(oval(52, 89, 35, 9), SHADOW)
  pen.stroke('M33 22q-22-4-16 20M67 22q22-4 16 20', GLAZE.dark, 6)
  pen.fill(body, GLAZE.face)
  pen.within(body, () => {
    pen.fill('M0 50q50 12 100 0v18q-50 12-100 0z', '#fff6e0')
    pen.stroke('M10 58l10 7l10-6l10 9l10-8l10 8l10-9l10 6l10-7', '#e0702e', 3)
    pen.fill('M66 20q22 40-6 74h40v-74z', SHADE)
  })
  pen.stroke('M24 43q4-6 11-8', GLINT, 3.5)
  pen.fill(oval(50, 15, 23, 9), GLAZE.light)
  pen.fill(oval(50, 15, 16, 5), GLAZE.dark)
}

function palm(pen: Pen): void {
  pen.fill(oval(50, 80, 46, 18), WATER.edge)
  pen.fill(oval(50, 80, 41, 14), WATER.deep)
  pen.stroke('M50 66q-4-18 0-34', '#8a5a2e', 10)
  pen.fill('M34 64h32q12 16-4 26h-24q-16-10-4-26z', GLAZE.face)
  pen.fill(rect(31, 60, 38, 8, 4), GLAZE.light)
  pen.stroke('M35 76q15 5 30 0', '#fff6e0', 4)
  for (const isRight of [false, true]) {
    pen.mirrored(isRight, () => {
      pen.fill('M50 30q-34-8-38 28q14-20 38-22z', '#187a44')
      pen.fill('M50 32q-24-30-47 0q24-8 47 3z', '#27a055')
      pen.fill('M52 32q-2-32-30-27q18 10 24 29z', '#4cc267')
    })
  }
  pen.fill(oval(44, 37, 5.5) + oval(56, 37, 5.5), '#f5a01e')
}
