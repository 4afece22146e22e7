// A deck with water all round. Barrels go to life rings, where they are painted with an anchor.
import { oval, rect, WHOLE_TILE } from '../pen'
import type { Art } from '../skin'
import { person, type Outfit } from './person'
import { SHADE, SHADOW, SHEEN } from './shading'
import { wallOutline } from './walls'

const OAK = { staves: '#b8692c', lid: '#e3a15c', hoops: '#4b3a3c' }
const PAINTED = { staves: '#e23f44', lid: '#ff8f86', hoops: '#fff' }
const SAILOR: Outfit = {
  skin: '#c98b5e',
  hair: '#2e2226',
  shirt: '#27408b',
  trousers: '#1b2a5c',
  scarf: '#ffd45e',
  hat(pen, view) {
    pen.fill('M26 28q-14-20 24-23t24 23z', '#fff')
    pen.stroke('M26 28q-14-20 24-23t24 23', '#27408b', 2)
    pen.fill(rect(24, 24, 52, 10, 3), '#27408b')
    if (view !== 'back') pen.fill(view === 'side' ? rect(60, 30, 27, 6, 3) : oval(50, 34, 22, 4), '#1b2440')
    if (view === 'front') pen.fill(oval(50, 21, 5), '#f5b82e')
  },
}

const DAY = {
  planks: ['#ecdfc6', '#f2e7d2'],
  seams: '#d3c1a0',
  water: { foam: '#d9f4fb', shallow: '#4db8e0', deep: '#2395cf', waves: '#9fe0f5' },
}

export const HARBOUR_PALETTES = {
  day: DAY,
  dawn: {
    planks: ['#f7dfd0', '#fbe8db'],
    seams: '#e2bfae',
    water: { foam: '#e4faf3', shallow: '#63c7bb', deep: '#35a5a5', waves: '#ffd9c2' },
  },
  dusk: {
    planks: ['#e6bf98', '#ecc9a4'],
    seams: '#c99d7c',
    water: { foam: '#b9a4e8', shallow: '#5b4fb0', deep: '#3a3688', waves: '#ffc46b' },
  },
  storm: {
    planks: ['#c5cbcc', '#cfd4d4'],
    seams: '#a5adb1',
    water: { foam: '#e6f1f2', shallow: '#3f7683', deep: '#27505f', waves: '#c7e0e3' },
  },
}

export const harbour = ({ planks, seams, water }: typeof DAY): Art => ({
  ink: '#1d3f9e',

  floor(pen, odd) {
    pen.fill(WHOLE_TILE, planks[Number(odd)])
    pen.stroke('M0 0H100V100H0z', seams, 3)
    pen.turned(odd ? 0.25 : 0, () => {
      pen.stroke('M0 33H100M0 67H100', seams, 1.5)
      for (const y of [17, 50, 83]) pen.fill(oval(9, y, 1.6) + oval(91, y, 1.6), seams)
    })
  },

  goal(pen) {
    pen.stroke(oval(51, 53, 23), SHADOW, 16)
    pen.stroke(oval(50, 50, 23), '#fff', 15)
    for (const turns of [0, 0.25, 0.5, 0.75]) {
      pen.turned(turns + 0.125, () =>
        pen.fill('M38 22a30.5 30.5 0 0 1 24 0l-6 13.7a15.5 15.5 0 0 0-12 0z', PAINTED.staves),
      )
    }
    pen.stroke(oval(50, 50, 30.5) + oval(50, 50, 15.5), '#a12a30', 1.5)
  },

  wall(pen, walls) {
    pen.fill(wallOutline(walls, 0, 26), water.foam)
    pen.fill(wallOutline(walls, 3, 23), water.shallow)
    pen.fill(wallOutline(walls, 13, 16), water.deep)
    pen.stroke('M22 36q8 7 15-2q7 9 15 2M50 66q7 6 13-2q6 8 13 2', water.waves, 3.5)
  },

  box(pen, onGoal) {
    const { staves, lid, hoops } = onGoal ? PAINTED : OAK
    const body = 'M19 20q-16 32 0 62q31 20 62 0q16-30 0-62z'
    pen.fill(oval(52, 87, 39, 11), SHADOW)
    pen.fill(body, staves)
    pen.within(body, () => {
      pen.fill('M68 20q12 36 0 76h30v-76z', SHADE)
      pen.stroke('M26 30q-7 24 0 50', SHEEN, 7)
      if (!onGoal) pen.stroke('M36 28q-6 30 0 62M52 30v62M68 28q7 30 0 62', SHADOW, 2)
      pen.stroke(
        onGoal ? 'M10 27q40 19 80 0M10 77q40 21 80 0' : 'M10 36q40 19 80 0M10 66q40 21 80 0',
        hoops,
        onGoal ? 4 : 7,
      )
    })
    pen.fill(oval(50, 20, 32, 13), hoops)
    pen.fill(oval(50, 20, 27, 9.5), lid)
    if (onGoal) pen.stroke(`${oval(50, 46, 3.5)}M50 50V78M41 57H59M33 65q3 13 17 13t17-13`, '#fff', 5)
    else pen.stroke('M30 17H70M30 23H70', SHADE, 2)
  },

  player: person(SAILOR),
})
