import { oval, rect, WHOLE_TILE, type Pen } from '../pen'
import { DOWN, LEFT, UP, type Pose, type Art } from '../skin'
import { castWallShadows, wallOutline } from './walls'

const SHADOW = 'rgb(30 70 30 / 0.25)'
const FOX = { fur: '#f2762e', shade: '#d65c1c', cream: '#fff6e8', dark: '#43282a' }

const SUMMER = {
  grass: ['#c4e194', '#cfe8a2'],
  tufts: '#abd07c',
  /** From the darkest. */
  hedge: ['#1f6042', '#2b7551', '#348a58', '#43a066', '#68bd7c'],
  /** Blossom or fireflies in the hedge. */
  specks: 'transparent',
}

export const GARDEN_PALETTES = {
  summer: SUMMER,
  spring: {
    grass: ['#dcefb4', '#e5f4c2'],
    tufts: '#bfdc90',
    hedge: ['#5b4794', '#6f59ad', '#8a72c9', '#a38ddb', '#c6b6ef'],
    specks: '#fff',
  },
  autumn: {
    grass: ['#e6e2a4', '#eeeab4'],
    tufts: '#cdc47e',
    hedge: ['#6b2028', '#852c2c', '#a5382e', '#bf4c30', '#e8913f'],
    specks: '#f7c54b',
  },
  dusk: {
    grass: ['#a9cfc2', '#b4d7ca'],
    tufts: '#8db9b0',
    hedge: ['#16304a', '#1e3e5a', '#254c68', '#2e5c78', '#487f96'],
    specks: '#ffe98a',
  },
}

export const garden = ({ grass, tufts, hedge, specks }: typeof SUMMER): Art => ({
  ink: '#2a3f9e',

  floor(pen, odd, walls) {
    pen.fill(WHOLE_TILE, grass[Number(odd)])
    pen.stroke(odd ? 'M20 30l-3-7M26 30l2-8' : 'M72 80l-3-7M78 80l2-8', tufts, 3)
    castWallShadows(pen, walls, '20 80 40')
  },

  goal(pen) {
    pen.fill(oval(50, 54, 33, 29), '#f3ecd2')
    pen.fill(oval(50, 54, 27, 23), '#6d4630')
    pen.fill(oval(50, 57, 24, 19), '#8a5c3e')
    pen.fill(oval(41, 54, 3, 2) + oval(58, 51, 3, 2) + oval(52, 65, 3, 2), '#c59a6d')
  },

  wall(pen, walls) {
    pen.fill(wallOutline(walls, 0, 28), hedge[0])
    if (!walls(0, 1)) pen.stroke('M24 86q5 6 10 0M48 89q5 6 10 0M68 85q5 6 10 0', hedge[1], 3)
    pen.fill(wallOutline(walls, 0, 28, 22), hedge[2])
    pen.fill(wallOutline(walls, 7, 22, 21), hedge[3])
    pen.stroke('M22 32q7-10 14 0M56 26q7-10 14 0M40 56q7-10 14 0', hedge[4], 4)
    pen.stroke('M66 50q6 8 12 0M18 52q5 7 10 0', hedge[2], 4)
    pen.fill(oval(46, 19, 3) + oval(79, 36, 3) + oval(31, 44, 2.5), specks)
  },

  box(pen, onGoal) {
    pen.fill(oval(52, 88, 36, 10), SHADOW)
    pen.fill('M17 48h66l-8 37q-2 8-10 8h-30q-8 0-10-8z', '#c9643f')
    pen.fill('M17 48h66l-3 15q-30 13-60 0z', '#a94d30')
    pen.stroke('M31 78l6 5l6-5l7 6l7-6l6 5l6-5', '#f3c29b', 3)
    pen.fill('M10 36h80v12a40 17 0 0 1-80 0z', '#e07f52')
    pen.fill(oval(50, 36, 40, 18), '#f3a275')
    pen.fill(oval(50, 36, 32, 12), '#5d3b2a')
    if (onGoal) bloom(pen)
    else {
      pen.stroke('M50 38V24', '#7ccb55', 4)
      pen.fill('M50 26q-2-17-21-15q1 17 21 15zM50 24q3-19 23-17q-2 18-23 17z', '#5cb544')
    }
  },

  player(pen, pose) {
    pen.fill(oval(50, 90, 29, 8), SHADOW)
    if (pose.facing === UP || pose.facing === DOWN) foxSquareOn(pen, pose)
    else pen.mirrored(pose.facing === LEFT, () => foxSideOn(pen, pose))
  },
})

function bloom(pen: Pen): void {
  pen.fill('M50 46q-22-22-46-2q22 22 46 2zM50 46q22-22 46-2q-22 22-46 2z', '#2f8f4e')
  const petals = (reach: number, radius: number): string =>
    Array.from({ length: 7 }, (_, i) => {
      const angle = (i * 2 * Math.PI) / 7
      return oval(50 + reach * Math.sin(angle), 35 - reach * Math.cos(angle), radius)
    }).join('')
  pen.fill(petals(21, 13), '#e2478f')
  pen.fill(petals(19, 11.5), '#ff8fc0')
  pen.fill(petals(11, 8), '#ffe3f0')
  pen.fill(oval(50, 35, 11), '#ffc22e')
}

function foxSquareOn(pen: Pen, { facing, stride }: Pose): void {
  const lift = stride * 4
  if (facing === DOWN) tail(pen, 'M60 84q34 4 32-34q-26 4-32 34z', oval(93, 49, 15))
  pen.fill(rect(35, 80 - lift, 13, 14, 6) + rect(52, 80 + lift, 13, 14, 6), FOX.dark)
  pen.fill(rect(32, 52, 36, 35, 15), FOX.shade)
  if (facing === DOWN) pen.fill(oval(50, 73, 10, 12), FOX.cream)
  pen.fill('M20 34q-5-20 1-31q17 4 25 19zM80 34q5-20-1-31q-17 4-25 19z', FOX.shade)
  if (facing === DOWN) pen.fill('M25 27q-2-10 0-16q8 3 12 10zM75 27q2-10 0-16q-8 3-12 10z', FOX.dark)
  const head = 'M12 46q6-30 38-30t38 30q-14 19-38 19t-38-19z'
  pen.fill(head, FOX.fur)
  if (facing === UP) return tail(pen, `M50 66q-22 14 ${lift} 33q22-19 ${-lift}-33z`, oval(50, 100, 14))
  pen.within(head, () => pen.fill('M8 44q30-8 42 12q12-20 42-12v26h-84z', FOX.cream))
  pen.fill(oval(36, 40, 3.6, 4.6) + oval(64, 40, 3.6, 4.6) + oval(50, 55, 5, 3.8), FOX.dark)
  pen.fill(oval(37, 38.5, 1.3) + oval(65, 38.5, 1.3), '#fff')
}

function foxSideOn(pen: Pen, { stride }: Pose): void {
  const step = stride * 8
  tail(pen, 'M42 82q-36 6-38-34q30 2 38 34z', oval(3, 47, 16))
  pen.fill(rect(37 - step, 81, 16, 13, 6) + rect(47 + step, 81, 17, 13, 6), FOX.dark)
  pen.fill(rect(34, 52, 32, 35, 15), FOX.shade)
  pen.fill(oval(59, 74, 7, 11), FOX.cream)
  pen.stroke('M52 69H74', FOX.fur, 9)
  pen.fill(oval(77, 69, 5.5), FOX.dark)
  pen.fill('M46 22q2-14 11-20q11 10 9 26zM27 34q-3-20 5-31q15 7 19 21z', FOX.shade)
  pen.fill('M33 25q-1-9 2-14q6 4 9 11z', FOX.dark)
  const head = 'M22 46q2-30 29-30q20 0 26 20q6 6 16 8q-8 20-40 20q-22 0-31-18z'
  pen.fill(head, FOX.fur)
  pen.within(head, () => pen.fill('M20 52q24-12 44-3q16 2 32-3v24h-76z', FOX.cream))
  pen.fill(oval(64, 38, 3.6, 4.6) + oval(91, 45, 4.6, 4), FOX.dark)
  pen.fill(oval(65, 36.5, 1.3), '#fff')
}

function tail(pen: Pen, shape: string, tip: string): void {
  pen.fill(shape, FOX.fur)
  pen.within(shape, () => pen.fill(tip, FOX.cream))
}
