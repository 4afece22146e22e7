// A frozen lake within walls of ice. Snowballs go to snowflakes, where they become snowmen.
import { oval, rect, WHOLE_TILE, type Pen } from '../pen'
import { DOWN, LEFT, UP, type Art, type Pose } from '../skin'
import { SHADOW, SHEEN, WALL_SHADOW } from './shading'
import { castWallShadows, raisedWall } from './walls'

const SNOW = { lit: '#fff', unlit: '#cfdff5', edge: '#5e86bd' }
const PENGUIN = { back: '#232a45', front: '#fff', beak: '#ff9d24' }

const NOON = {
  sheets: ['#a9dbef', '#b5e1f2'],
  wall: { front: '#1f4f96', rim: '#7fb8f0', top: '#3f82d4' },
  icicles: '#cfeaff',
  flake: '#1c4fa8',
  ink: '#a81f6b',
}

export const ICE_PALETTES = {
  noon: NOON,
  sunset: {
    sheets: ['#e9b9cf', '#eec3d6'],
    wall: { front: '#4a3585', rim: '#b9a2ee', top: '#7d62c6' },
    icicles: '#f3dcff',
    flake: '#55309c',
    ink: '#0f5f78',
  },
  aurora: {
    sheets: ['#2c4a78', '#315181'],
    wall: { front: '#14575e', rim: '#8ff0cd', top: '#2fae9b' },
    icicles: '#c5a8ff',
    flake: '#ffe98a',
    ink: '#ffb8e6',
  },
}

export const ice = ({ sheets, wall, icicles, flake, ink }: typeof NOON): Art => ({
  ink,

  floor(pen, odd, walls) {
    pen.fill(WHOLE_TILE, sheets[Number(odd)])
    pen.stroke(odd ? 'M12 30L30 12M24 30l8-8' : 'M70 88L88 70', SHEEN, 3.5)
    castWallShadows(pen, walls, WALL_SHADOW)
  },

  goal(pen) {
    for (let arm = 0; arm < 6; arm++) pen.turned(arm / 6, () => pen.stroke('M50 50V23M43 27l7 7l7-7', flake, 4.5))
  },

  wall(pen, walls) {
    raisedWall(pen, walls, wall, {
      radius: 14,
      height: 26,
      onFront: () => pen.fill('M6 70l8 22l8-18l7 11l7-11l10 23l9-23l7 13l7-13l9 19l9-23z', icicles),
      onTop() {
        pen.fill('M0 62L62 0h22L0 84zM40 100L100 40v10L50 100z', 'rgb(255 255 255 / 0.12)')
        pen.fill('M70 22l2.5 7.5l7.5 2.5l-7.5 2.5l-2.5 7.5l-2.5-7.5l-7.5-2.5l7.5-2.5z', wall.rim)
      },
    })
  },

  box(pen, onGoal) {
    pen.fill(oval(52, 88, 37, 10), SHADOW)
    if (onGoal) return snowman(pen)
    snowball(pen, 51, 41, 40)
    pen.stroke('M30 44q6-10 16-8M54 60q10-1 14-10M58 28l5 2', SNOW.unlit, 3.5)
  },

  player(pen, pose) {
    pen.fill(oval(50, 90, 29, 8), SHADOW)
    if (pose.facing === UP || pose.facing === DOWN) penguinSquareOn(pen, pose)
    else pen.mirrored(pose.facing === LEFT, () => penguinSideOn(pen, pose))
  },
})

function snowball(pen: Pen, y: number, width: number, height: number): void {
  const ball = oval(50, y, width, height)
  pen.fill(ball, SNOW.unlit)
  pen.within(ball, () => pen.fill(oval(44, y - 8, width, height), SNOW.lit))
  pen.stroke(ball, SNOW.edge, 2.5)
}

function snowman(pen: Pen): void {
  pen.stroke('M22 62L6 48M11 53l-7 3M78 62L94 48M89 53l7 3', '#8a5a36', 4)
  snowball(pen, 72, 32, 22)
  snowball(pen, 39, 27, 20)
  pen.fill(rect(28, 52, 44, 10, 5) + rect(57, 55, 11, 24, 3), '#e8384a')
  pen.fill(rect(35, 2, 30, 20, 4) + rect(24, 18, 52, 7, 3), '#e8384a')
  pen.fill(rect(35, 13, 30, 5), '#ffd45e')
  pen.fill(oval(42, 34, 2.8) + oval(58, 34, 2.8) + oval(47, 71, 3) + oval(47, 82, 3), PENGUIN.back)
  pen.fill('M48 38l17 5l-17 4z', '#ff8a1e')
}

function penguinSquareOn(pen: Pen, { facing, stride }: Pose): void {
  const lift = stride * 4
  pen.fill(oval(38, 88 - lift, 11, 6) + oval(62, 88 + lift, 11, 6), PENGUIN.beak)
  penguinBody(
    pen,
    `M50 8q25 0 26 34l14 ${26 - lift}q-8 2-13-5q0 25-27 25t-27-25q-5 ${7 + 2 * lift}-13 5l14-26q1-34 26-34z`,
  )
  if (facing === UP) return pen.stroke('M43 74l7 7l7-7', SHEEN, 4)
  pen.fill(oval(50, 63, 20, 22) + oval(41, 34, 11, 13) + oval(59, 34, 11, 13), PENGUIN.front)
  pen.fill(oval(41, 33, 3.4, 4.4) + oval(59, 33, 3.4, 4.4), PENGUIN.back)
  pen.fill('M41 42q9-7 18 0l-9 9z', PENGUIN.beak)
}

function penguinSideOn(pen: Pen, { stride }: Pose): void {
  const body = 'M50 8q24 0 24 30q8 50-24 50q-20 0-32-4q8-8 8-44q0-32 24-32z'
  pen.fill(oval(46 - 8 * stride, 89, 12, 5) + oval(58 + 8 * stride, 89, 12, 5) + 'M70 32l19 7l-19 6z', PENGUIN.beak)
  penguinBody(pen, body)
  pen.within(body, () => pen.fill(oval(68, 66, 17, 24) + oval(64, 34, 12, 13), PENGUIN.front))
  pen.fill(oval(64, 32, 3.4, 4.4) + 'M42 52q22 0 42 12q-20 10-42 2z', PENGUIN.back)
}

/** Outlined, so that it shows on dark ice too. */
function penguinBody(pen: Pen, shape: string): void {
  pen.stroke(shape, '#cfe6ff', 3)
  pen.fill(shape, PENGUIN.back)
}
