// A valley among mountains. Rucksacks go to pitches, where they become tents.
import { around, oval, rect, WHOLE_TILE, type Pen } from '../pen'
import type { Art } from '../skin'
import { person, type Outfit } from './person'
import { SHADE, SHADOW, SHEEN, WALL_SHADOW } from './shading'
import { castWallShadows, wallOutline } from './walls'

const CLIMBER: Outfit = {
  skin: '#f8cba4',
  hair: '#b5602a',
  shirt: '#1d7fd6',
  trousers: '#28345a',
  scarf: '#ffd23e',
  hat(pen) {
    pen.fill('M25 31a25 22 0 0 1 50 0z', '#1d7fd6')
    pen.stroke('M35 22l5-4l5 4l5-4l5 4l5-4l5 4', '#fff', 2.5)
    pen.fill(rect(22, 26, 56, 10, 5) + oval(50, 8, 7), '#ffd23e')
  },
}

const WINTER = {
  ground: ['#e4edf6', '#edf3fa'],
  tufts: '#c9d8e8',
  rock: { foot: '#39456a', slopes: '#4f5e86', lit: '#8c9cc2', unlit: '#6a7aa5' },
  snow: '#fff',
}

export const PEAKS_PALETTES = {
  winter: WINTER,
  meadow: {
    ground: ['#cde6b0', '#d7ecbd'],
    tufts: '#aed18c',
    rock: { foot: '#27534f', slopes: '#377068', lit: '#9db4b8', unlit: '#728f98' },
    snow: '#fff',
  },
  autumn: {
    ground: ['#eddcab', '#f3e5bb'],
    tufts: '#d6bd7e',
    rock: { foot: '#4c3a36', slopes: '#6a5147', lit: '#b39a85', unlit: '#8c7464' },
    snow: '#fff8ea',
  },
  dusk: {
    ground: ['#e3d3e8', '#ebddee'],
    tufts: '#c9b2d6',
    rock: { foot: '#32275c', slopes: '#483a7d', lit: '#b07fb5', unlit: '#7459a0' },
    snow: '#ffdcc8',
  },
}

export const peaks = ({ ground, tufts, rock, snow }: typeof WINTER): Art => ({
  ink: '#2346b0',

  floor(pen, odd, walls) {
    pen.fill(WHOLE_TILE, ground[Number(odd)])
    pen.stroke(odd ? 'M14 26q8-6 16 0' : 'M66 82q9-7 18 0', tufts, 3)
    castWallShadows(pen, walls, WALL_SHADOW)
  },

  goal(pen) {
    pen.fill(oval(50, 52, 29), 'rgb(240 140 20 / 0.22)')
    pen.fill(
      around(50, 52, 10, () => 29)
        .map(([x, y]) => oval(x, y, 5, 4.2))
        .join(''),
      '#c4690c',
    )
    pen.fill('M50 37l15 25h-30z', '#e67e0d')
  },

  wall(pen, walls) {
    pen.fill(wallOutline(walls, 0, 22), rock.foot)
    pen.fill(wallOutline(walls, 0, 22, 14), rock.slopes)
    const [high, low] = ['M9 74L43 12L77 74z', 'M50 74L71 35L92 74z']
    pen.fill(low, rock.unlit)
    pen.within(low, () => pen.fill('M58 30v22l8-3l5 6l5-6l8 3v-22z', snow))
    pen.fill(high, rock.lit)
    pen.within(high, () => {
      pen.fill('M43 10l-3 26l9 14l-3 26h40z', rock.unlit)
      pen.fill('M24 8v32l11-5l7 9l7-9l13 5v-32z', snow)
      pen.fill('M43 10l-3 26l3 7l6-8l13 5z', SHADE)
    })
  },

  box: (pen, onGoal) => (onGoal ? tent(pen) : rucksack(pen)),
  player: person(CLIMBER),
})

function rucksack(pen: Pen): void {
  pen.fill(oval(52, 89, 39, 9), SHADOW)
  pen.fill(rect(8, 52, 84, 32, 9), '#a82432')
  pen.fill(rect(17, 22, 66, 70, 16), '#e23f44')
  pen.fill(rect(28, 62, 44, 23, 7), '#c22f3a')
  pen.fill('M17 26h66v14q0 14-16 14h-34q-16 0-16-14z', '#ff6d62')
  pen.fill(rect(10, 7, 80, 23, 11), '#f3dfb4')
  pen.fill(rect(16, 10, 68, 6, 3), SHEEN)
  pen.stroke('M33 9V58M67 9V58', '#5b3a2a', 6)
  pen.fill(rect(28, 50, 10, 9, 2) + rect(62, 50, 10, 9, 2), '#ffd45e')
}

function tent(pen: Pen): void {
  const canvas = 'M50 22L94 89H6z'
  pen.fill(oval(50, 90, 47, 8), SHADOW)
  pen.stroke('M50 22V4', '#5b3a2a', 3)
  pen.fill('M51 2l23 7l-23 8z', '#1fa56b')
  pen.stroke(canvas, '#c4690c', 7)
  pen.fill(canvas, '#ffc233')
  pen.fill('M50 22L94 89H50z', '#f7a11b')
  pen.fill('M50 44q5 28 19 45h-38q14-17 19-45z', '#7a3a12')
  pen.fill('M50 64q3 15 9 25h-18q6-10 9-25z', '#ffe9a0')
}
