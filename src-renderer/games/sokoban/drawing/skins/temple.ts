// A stone court. Braziers go to sun mosaics, where they are lit.
import { oval, polygon, rect, WHOLE_TILE } from '../pen'
import type { Art } from '../skin'
import { person, type Outfit } from './person'
import { SHADE, SHADOW, SHEEN, WALL_SHADOW } from './shading'
import { castWallShadows, raisedWall } from './walls'

const BRONZE = { rim: '#6f83a8', bowl: '#43547a', foot: '#2e3a58' }
const GILT = { rim: '#ffe27a', bowl: '#f0b01e', foot: '#b87a0a' }
const EXPLORER: Outfit = {
  skin: '#e9b184',
  hair: '#3d2a22',
  shirt: '#2f8f6b',
  trousers: '#6b4a2e',
  scarf: '#e23f44',
  hat(pen) {
    pen.fill(oval(50, 30, 38, 8), '#7d5230')
    pen.fill('M29 29l4-20q8-5 17 0q9-5 17 0l4 20q-21 6-42 0z', '#a5703f')
    pen.fill('M30 22q20 6 40 0l1 7q-21 6-42 0z', '#43282a')
  },
}

const SANDSTONE = {
  slabs: ['#f1e6d4', '#f7efe1'],
  joints: '#dccbb0',
  wall: { front: '#7a2f2a', rim: '#dd8a68', top: '#bf5b45' },
  carving: '#e9a57c',
  leaves: 'transparent',
}

export const TEMPLE_PALETTES = {
  sandstone: SANDSTONE,
  jungle: {
    slabs: ['#dde0c4', '#e6e8d0'],
    joints: '#b5c496',
    wall: { front: '#2f4a3e', rim: '#8aa88a', top: '#5f8069' },
    carving: '#86a486',
    leaves: '#8fd14f',
  },
}

export const temple = ({ slabs, joints, wall, carving, leaves }: typeof SANDSTONE): Art => ({
  ink: '#1f4fb5',

  floor(pen, odd, walls) {
    pen.fill(WHOLE_TILE, joints)
    pen.fill('M13 1H87L99 13V87L87 99H13L1 87V13z', slabs[Number(odd)])
    castWallShadows(pen, walls, WALL_SHADOW)
  },

  goal(pen) {
    pen.fill(polygon(50, 50, 24, 35, 22), '#ee8a14')
    pen.fill(oval(50, 50, 19), '#fff3cf')
    pen.fill(oval(50, 50, 13), '#f5a81e')
  },

  wall(pen, walls) {
    raisedWall(pen, walls, wall, {
      radius: 7,
      height: 25,
      onFront: () => pen.stroke('M12 79V96M37 79V96M63 79V96M88 79V96', SHEEN, 7),
      onTop: () => pen.stroke('M28 58V20H72V58H42V33H58V45', carving, 5.5),
    })
    if (walls(0, 1)) return
    pen.fill('M14 72q-8 14 4 22q8-12-4-22zM18 72q4 14 18 12q-2-14-18-12zM84 70q-16 2-14 16q14-2 14-16z', leaves)
  },

  box(pen, onGoal) {
    const { rim, bowl, foot } = onGoal ? GILT : BRONZE
    const top = onGoal ? 48 : 28
    pen.fill(oval(52, 89, 36, 9), SHADOW)
    pen.fill(rect(38, 66, 24, 20) + rect(24, 80, 52, 13, 5), foot)
    pen.fill(`M8 ${top}Q10 78 50 78T92 ${top}z`, bowl)
    pen.fill(`M74 ${top}Q74 70 50 78Q90 78 92 ${top}z`, SHADE)
    if (!onGoal) pen.stroke('M23 54l9 9l9-6l9 9l9-9l9 6l9-9', rim, 3.5)
    pen.fill(oval(50, top, 43, onGoal ? 12 : 18), rim)
    pen.fill(oval(50, top, 35, onGoal ? 8 : 12), onGoal ? '#a33a12' : '#1e2438')
    if (!onGoal) return pen.fill(oval(38, 30, 8, 5) + oval(55, 26, 8, 5) + oval(62, 33, 8, 4), '#4a4f66')
    pen.fill('M50 55q-30 0-27-24q1-8 7-15q2 8 7 9q-1-16 15-24q-1 13 10 20q5-3 6-9q10 10 10 21q0 22-28 22z', '#f4511e')
    pen.fill('M50 55q-17 0-16-14q7 2 9-5q2-8 7-13q2 9 10 14q12 16-10 18z', '#ffc42e')
    pen.fill('M50 55q-12-3 0-17q12 14 0 17z', '#fff8dc')
  },

  player: person(EXPLORER),
})
