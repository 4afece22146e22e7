import { oval, rect, WHOLE_TILE, type Pen } from '../pen'
import { DOWN, LEFT, UP, type Pose, type Art } from '../skin'
import { castWallShadows, wallOutline } from './walls'

const SHADOW = 'rgb(0 0 10 / 0.4)'
const CHARGE = '#ffd84d'
const BOLT = 'M55 21L34 49h13l-3 19l22-29h-13z'
const ROBOT = { shell: '#f4f7ff', shade: '#b4c0e0', visor: '#141a33', eyes: '#58f0ff', trim: '#ff6b9a' }

const STATION = {
  seam: '#1b2140',
  plates: ['#252c52', '#283058'],
  rivets: '#343e6e',
  hull: { front: '#2d2a6b', top: '#4a47a3', groove: '#393684' },
  neon: '#6fe3ff',
}

export const ORBIT_PALETTES = {
  station: STATION,
  mars: {
    seam: '#2e1a20',
    plates: ['#42252a', '#48292d'],
    rivets: '#5e3838',
    hull: { front: '#6e2c1e', top: '#b5532e', groove: '#8c3c24' },
    neon: '#9dffd0',
  },
}

export const orbit = ({ seam, plates, rivets, hull, neon }: typeof STATION): Art => ({
  ink: '#8ff5ff',

  floor(pen, odd, walls) {
    pen.fill(WHOLE_TILE, seam)
    pen.fill(rect(2, 2, 96, 96, 8), plates[Number(odd)])
    pen.fill(oval(12, 12, 2) + oval(88, 12, 2) + oval(12, 88, 2) + oval(88, 88, 2), rivets)
    castWallShadows(pen, walls, '0 0 10')
  },

  goal(pen) {
    pen.fill(WHOLE_TILE, pen.glow(50, 50, 48, 'rgb(255 216 77 / 0.35)', 'rgb(255 216 77 / 0)'))
    pen.stroke(oval(50, 50, 26), CHARGE, 5, [27, 13.84])
    pen.fill('M50 38l12 12l-12 12l-12-12z', CHARGE)
  },

  wall(pen, walls) {
    pen.fill(wallOutline(walls, 0, 24), hull.front)
    pen.fill(wallOutline(walls, 0, 24, 16), hull.top)
    const tube = wallOutline(walls, 17, 12, 16)
    pen.fill(tube, hull.groove)
    pen.stroke(tube, `${neon}33`, 13)
    pen.stroke(tube, neon, 4)
  },

  box(pen, onGoal) {
    const [rim, face, edge] = onGoal ? ['#fff3b8', CHARGE, '#c98a12'] : ['#ffc2d6', '#ff7fa8', '#b03f6c']
    pen.fill(rect(8, 18, 87, 80, 20), SHADOW)
    pen.fill(rect(8, 14, 84, 79, 18), edge)
    pen.fill(rect(8, 6, 84, 76, 18), rim)
    pen.fill(rect(8, 9, 84, 73, 18), face)
    pen.fill(rect(21, 17, 58, 55, 11), onGoal ? pen.glow(50, 45, 40, '#ffb02e', '#f07d14') : '#4a1f45')
    if (onGoal) pen.fill(BOLT, '#fff')
    else pen.stroke(rect(34, 36, 29, 18, 4) + 'M68 42v6M40 42v6', '#ffc2d6', 3.5)
  },

  player(pen, pose) {
    pen.fill(oval(50, 91, 24, 6), SHADOW)
    pen.fill(WHOLE_TILE, pen.glow(50, 82, 17, 'rgb(88 240 255 / 0.95)', 'rgb(88 240 255 / 0)'))
    if (pose.facing === UP || pose.facing === DOWN) robotSquareOn(pen, pose)
    else pen.mirrored(pose.facing === LEFT, () => robotSideOn(pen, pose))
  },
})

function robotSquareOn(pen: Pen, { facing, stride }: Pose): void {
  const handHeight = facing === UP ? 62 : 70
  pen.fill(oval(23, handHeight + stride * 4, 6, 8) + oval(77, handHeight - stride * 4, 6, 8), ROBOT.shell)
  pen.fill(rect(13, 31, 74, 17, 6), ROBOT.trim)
  robotTrunk(pen, stride * 5)
  if (facing === UP) return pen.stroke('M38 32h24M38 40h24M38 48h24', ROBOT.shade, 4)
  pen.fill(oval(50, 69, 4), ROBOT.trim)
  pen.fill(rect(26, 25, 48, 27, 12), ROBOT.visor)
  pen.fill(rect(36, 31, 8, 14, 4) + rect(56, 31, 8, 14, 4), ROBOT.eyes)
}

function robotSideOn(pen: Pen, { stride }: Pose): void {
  robotTrunk(pen, -4 - Math.abs(stride) * 6)
  pen.fill(rect(49, 25, 34, 27, 12), ROBOT.visor)
  pen.fill(rect(67, 31, 8, 14, 4), ROBOT.eyes)
  pen.fill(oval(35, 39, 8), ROBOT.trim)
  pen.fill(oval(78, 68, 9, 6), ROBOT.shell)
}

/** `sway` bends the aerial. */
function robotTrunk(pen: Pen, sway: number): void {
  pen.stroke(`M50 18l${sway} -9`, ROBOT.shade, 3)
  pen.fill(oval(50 + sway, 8, 5), ROBOT.trim)
  pen.fill('M33 60h34q0 22-17 22t-17-22z', ROBOT.shell)
  pen.fill(rect(19, 20, 62, 42, 19), ROBOT.shade)
  pen.fill(rect(19, 17, 62, 41, 19), ROBOT.shell)
}
