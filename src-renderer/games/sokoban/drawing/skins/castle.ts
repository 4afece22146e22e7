// A hall within battlements. Chests go to crowned shields, where they open.
import { oval, polygon, rect, WHOLE_TILE, type Pen } from '../pen'
import type { Art } from '../skin'
import { person, type Outfit } from './person'
import { SHADE, SHADOW, SHEEN, WALL_SHADOW } from './shading'
import { castWallShadows, raisedWall } from './walls'

const CHEST = { wood: '#96502a', lid: '#bd6d36', inside: '#4d2616', bands: '#f0b83a' }
const KNIGHT: Outfit = {
  skin: '#f3c29b',
  hair: '#8794ab',
  shirt: '#2f62d0',
  trousers: '#6b7891',
  hat(pen, view) {
    const opening = { front: 'h-9v-20h-38v20h-9z', side: 'v-20h-32v24h-24z', back: 'q-28 12-56 0z' }[view]
    pen.fill('M48 14q-4-16 22-12q-4 10-16 13z', '#e8384a')
    pen.fill(`M22 54V38a28 27 0 0 1 56 0v16${opening}`, '#8794ab')
    pen.stroke('M31 24q5-7 13-8', '#dbe3f0', 3.5)
    pen.fill(rect(20, 28, 60, 7, 3), '#5b6780')
  },
}

const GRANITE = {
  flags: ['#ddd8cc', '#e6e2d7'],
  joints: '#c4bdae',
  wall: { front: '#454a59', rim: '#a2a9ba', top: '#6f768a' },
  shield: '#c22f3f',
}

export const CASTLE_PALETTES = {
  granite: GRANITE,
  royal: {
    flags: ['#e0d8ee', '#f5f1fa'],
    joints: '#cbc0de',
    wall: { front: '#34255e', rim: '#a58fdb', top: '#634aa6' },
    shield: '#12857a',
  },
}

export const castle = ({ flags, joints, wall, shield }: typeof GRANITE): Art => ({
  ink: '#1f4fb5',

  floor(pen, odd, walls) {
    pen.fill(WHOLE_TILE, joints)
    pen.fill(rect(2, 2, 96, 96, 11), flags[Number(odd)])
    if (!odd) pen.stroke('M98 70l-10 5l-3 9', joints, 2)
    castWallShadows(pen, walls, WALL_SHADOW)
  },

  goal(pen) {
    const outline = 'M26 23h48v27q0 21-24 31q-24-10-24-31z'
    pen.fill(outline, shield)
    pen.stroke(outline, '#d9a021', 4)
    pen.fill('M37 58l-3-20l9 8l7-12l7 12l9-8l-3 20z', '#ffe08a')
  },

  wall(pen, walls) {
    raisedWall(pen, walls, wall, {
      radius: 5,
      height: 28,
      onFront: () => pen.stroke('M0 86H100M25 72V86M75 72V86M0 86V100M50 86V100M100 86V100', SHADOW, 2.5),
      onTop: () => pen.stroke('M0 38H100M0 88H100M50 -12V38M0 38V88M100 38V88M50 88V100', SHADE, 2),
    })
    const merlons = [13, 63].flatMap((along) => [
      ...(walls(0, -1) ? [] : [[along, 0, 24, 14]]),
      ...(walls(0, 1) ? [] : [[along, 55, 24, 14]]),
    ])
    if (!walls(-1, 0)) merlons.push([0, 24, 15, 22])
    if (!walls(1, 0)) merlons.push([85, 24, 15, 22])
    for (const [x, y, width, height] of merlons) {
      pen.fill(rect(x, y + 6, width, height, 2), wall.front)
      pen.fill(rect(x, y, width, height, 2), wall.rim)
    }
  },

  box(pen, onGoal) {
    pen.fill(rect(8, 60, 88, 37, 10), SHADOW)
    if (onGoal) openLid(pen)
    else closedLid(pen)
    pen.fill(rect(8, 52, 84, 40, 6), CHEST.wood)
    pen.stroke('M10 68H90M10 80H90', SHADE, 2)
    pen.fill(rect(18, 52, 10, 40) + rect(72, 52, 10, 40), onGoal ? CHEST.bands : '#4a4658')
    pen.fill(rect(6, 49, 88, 8, 3), onGoal ? '#ffdc6e' : '#35323f')
    if (onGoal) return
    pen.fill(rect(39, 42, 22, 26, 6), '#d5dae6')
    pen.fill(oval(50, 52, 4) + rect(48, 52, 4, 10, 2), '#35323f')
  },

  player: person(KNIGHT),
})

function closedLid(pen: Pen): void {
  const lid = 'M8 52V36q0-22 22-22h40q22 0 22 22v16z'
  pen.fill(lid, CHEST.lid)
  pen.within(lid, () => {
    pen.stroke('M8 24H92', SHEEN, 6)
    pen.stroke('M8 37H92', SHADE, 2)
    pen.fill(rect(18, 10, 10, 42) + rect(72, 10, 10, 42), '#5e596e')
  })
}

function openLid(pen: Pen): void {
  pen.fill('M12 52L6 12q0-9 10-9h68q10 0 10 9l-6 40z', CHEST.bands)
  pen.fill('M17 52L13 10h74l-4 42z', CHEST.inside)
  pen.fill('M12 52q6-16 18-16q6-16 20-16t20 16q12 0 18 16z', '#ffd23e')
  pen.stroke('M26 45h7M44 31h8M56 42h8M40 43h5M71 46h5', '#e09a12', 3)
  pen.fill(polygon(72, 22, 8, 12, 3) + polygon(27, 24, 8, 8, 2.2), '#fff')
}
