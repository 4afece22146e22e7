import { oval, rect, type Pen } from '../pen'
import { DOWN, LEFT, UP, type Art, type Pose } from '../skin'
import { SHADE, SHADOW } from './shading'

const BOOTS = '#3a3040'
const BLUSH = 'rgb(240 110 110 / 0.4)'
const MOUTH = '#6e2f24'

export interface Outfit {
  skin: string
  hair: string
  shirt: string
  trousers: string
  braces?: boolean
  scarf?: string
  /** Drawn last, over a head whose brow is at a height of 34. From the side, the face looks right. */
  hat(pen: Pen, view: 'front' | 'back' | 'side'): void
}

export function person(outfit: Outfit): Art['player'] {
  return (pen, pose) => {
    pen.fill(oval(50, 90, 29, 8), SHADOW)
    if (pose.facing === UP || pose.facing === DOWN) squareOn(pen, outfit, pose)
    else pen.mirrored(pose.facing === LEFT, () => sideOn(pen, outfit, pose))
  }
}

function squareOn(pen: Pen, outfit: Outfit, { facing, stride }: Pose): void {
  const { skin, hair, shirt, trousers, braces, scarf } = outfit
  const lift = stride * 4
  const handHeight = facing === UP ? 58 : 75
  pen.fill(rect(33, 80 - lift, 15, 14, 6) + rect(52, 80 + lift, 15, 14, 6), BOOTS)
  pen.stroke(`M34 62L24 ${handHeight + lift}M66 62L76 ${handHeight - lift}`, shirt, 10)
  pen.fill(oval(23, handHeight + lift, 6.5) + oval(77, handHeight - lift, 6.5), skin)
  pen.fill(rect(31, 66, 38, 20, 8), trousers)
  pen.fill(rect(31, 54, 38, 24, 7), shirt)
  if (braces) pen.fill(rect(31, 66, 38, 20, 8) + rect(36, 56, 7, 14) + rect(57, 56, 7, 14), trousers)
  if (scarf) pen.fill(rect(31, 57, 38, 10, 5) + rect(55, 60, 9, 17, 3), scarf)
  pen.fill(oval(24, 43, 5) + oval(76, 43, 5), skin)
  pen.fill(oval(50, 40, 26, 22), facing === UP ? hair : skin)
  if (facing === DOWN) {
    if (braces) pen.fill(oval(39.5, 70, 2.4) + oval(60.5, 70, 2.4), '#ffd45e')
    pen.fill(oval(33, 50, 4.5, 3) + oval(67, 50, 4.5, 3), BLUSH)
    eye(pen, 40)
    eye(pen, 60)
    pen.stroke('M45 52q5 5 10 0', MOUTH, 2.5)
  }
  outfit.hat(pen, facing === UP ? 'back' : 'front')
}

function sideOn(pen: Pen, outfit: Outfit, { stride }: Pose): void {
  const { skin, hair, shirt, trousers, braces, scarf } = outfit
  const step = stride * 8
  pen.fill(rect(36 - step, 81, 19, 13, 6) + rect(45 + step, 81, 20, 13, 6), BOOTS)
  pen.fill(rect(34, 67, 31, 19, 8), trousers)
  pen.fill(rect(34, 54, 31, 24, 7), shirt)
  if (braces) pen.fill(rect(34, 67, 31, 19, 8) + rect(42, 56, 7, 14), trousers)
  if (scarf) pen.fill(rect(33, 56, 33, 9, 4) + rect(22, 59, 18, 8, 3), scarf)
  for (const paint of [shirt, SHADE]) pen.stroke('M53 68L76 66', paint, 10)
  pen.fill(oval(81, 65, 6.5), skin)
  pen.fill(oval(48, 40, 24, 21), hair)
  pen.fill(oval(56, 42, 20, 19) + oval(76, 46, 4.5) + oval(38, 45, 5), skin)
  pen.fill(oval(56, 51, 4.5, 3), BLUSH)
  eye(pen, 64)
  pen.stroke('M64 54q4 2 7-1', MOUTH, 2.5)
  outfit.hat(pen, 'side')
}

function eye(pen: Pen, x: number): void {
  pen.fill(oval(x, 44, 3.4, 4.4), '#2b2230')
  pen.fill(oval(x + 1, 42.5, 1.2), '#fff')
}
