import { t } from '@shared/messages'
import { oval, rect, WHOLE_TILE, type Pen } from '../pen'
import { DOWN, LEFT, UP, type Pose, type Skin } from '../skin'
import { castWallShadows, wallOutline } from './walls'

const SHADOW = 'rgb(70 45 20 / 0.25)'
const GREEN = '#1f9d6b'
const PINE = { light: '#f6c777', face: '#e9a94f', panel: '#cf8a36', edge: '#9c5f22' }
const PAINTED = { light: '#7fe0b0', face: '#41c08a', panel: '#1f9d6b', edge: '#14704c' }
const WORKER = {
  skin: '#f8cba4',
  hair: '#5b3a2a',
  hat: '#ff6a2b',
  brim: '#d94c14',
  overalls: '#11897f',
  boots: '#3a3040',
}

export const warehouse: Skin = {
  id: 'warehouse',
  get name() {
    return t('sokoban.skin.warehouse')
  },
  ink: '#2456b3',

  floor(pen, odd, walls) {
    pen.fill(WHOLE_TILE, '#e2d3b8')
    pen.fill(rect(1.5, 1.5, 97, 97, 7), odd ? '#f3e9d6' : '#eee2cb')
    castWallShadows(pen, walls, '80 60 50')
  },

  goal(pen) {
    pen.fill(rect(20, 20, 60, 60, 14), 'rgb(31 157 107 / 0.16)')
    pen.stroke(rect(20, 20, 60, 60, 14), GREEN, 5, [14, 13])
    pen.fill(oval(50, 50, 11), GREEN)
  },

  wall(pen, walls) {
    const body = wallOutline(walls, 0, 16)
    pen.fill(body, '#414d73')
    pen.within(body, () => pen.stroke('M0 87H100M25 74V87M75 74V87M0 87V100M50 87V100M100 87V100', '#333d5e', 2.5))
    pen.fill(wallOutline(walls, 0, 16, 26), '#8b9bc7')
    pen.fill(wallOutline(walls, 5, 12, 25), '#7384b4')
    pen.within(wallOutline(walls, 5, 12, 25), () => {
      pen.fill(rect(14, 16, 34, 15, 4) + rect(52, 44, 34, 15, 4), '#7e8fbe')
      pen.fill(rect(56, 16, 20, 15, 4), '#6b7cac')
    })
  },

  box(pen, onGoal) {
    const wood = onGoal ? PAINTED : PINE
    pen.fill(rect(7, 16, 89, 82, 13), SHADOW)
    pen.fill(rect(7, 12, 86, 81, 11), wood.edge)
    pen.fill(rect(7, 5, 86, 76, 11), wood.light)
    pen.fill(rect(7, 8, 86, 73, 11), wood.face)
    const panel = rect(20, 19, 60, 50, 4)
    pen.fill(panel, wood.panel)
    if (onGoal) pen.stroke('M35 45l11 11l20-23', '#fff', 9)
    else {
      pen.within(panel, () => {
        pen.stroke('M35 19v50M50 19v50M65 19v50M20 19h60', 'rgb(120 70 20 / 0.35)', 2.5)
        pen.stroke('M20 72L80 22', 'rgb(120 70 20 / 0.35)', 13)
        pen.stroke('M20 69L80 19', wood.face, 12)
      })
    }
    pen.fill(oval(14, 15, 2) + oval(86, 15, 2) + oval(14, 74, 2) + oval(86, 74, 2), wood.edge)
  },

  player(pen, pose) {
    pen.fill(oval(50, 90, 29, 8), SHADOW)
    if (pose.facing === UP || pose.facing === DOWN) workerSquareOn(pen, pose)
    else pen.mirrored(pose.facing === LEFT, () => workerSideOn(pen, pose))
  },
}

function workerSquareOn(pen: Pen, { facing, stride }: Pose): void {
  const lift = stride * 4
  const handHeight = facing === UP ? 58 : 75
  pen.fill(rect(33, 80 - lift, 15, 14, 6) + rect(52, 80 + lift, 15, 14, 6), WORKER.boots)
  pen.stroke(`M34 62L24 ${handHeight + lift}M66 62L76 ${handHeight - lift}`, '#fff', 10)
  pen.fill(oval(23, handHeight + lift, 6.5) + oval(77, handHeight - lift, 6.5), WORKER.skin)
  pen.fill(rect(31, 54, 38, 24, 9), '#fff')
  pen.fill(rect(31, 66, 38, 20, 8) + rect(36, 56, 7, 14) + rect(57, 56, 7, 14), WORKER.overalls)
  pen.fill(oval(24, 43, 5) + oval(76, 43, 5), WORKER.skin)
  pen.fill(oval(50, 40, 26, 22), facing === UP ? WORKER.hair : WORKER.skin)
  if (facing === DOWN) {
    pen.fill(oval(39.5, 70, 2.4) + oval(60.5, 70, 2.4), '#ffd45e')
    pen.fill(oval(33, 50, 4.5, 3) + oval(67, 50, 4.5, 3), '#f5a08a')
    eye(pen, 40)
    eye(pen, 60)
    pen.stroke('M45 52q5 5 10 0', '#8a4030', 2.5)
  }
  pen.fill('M23 32a27 27 0 0 1 54 0z', WORKER.hat)
  pen.fill(rect(45, 3, 10, 24, 4), '#ff9a62')
  pen.fill(rect(18, 28, 64, 8, 4), WORKER.brim)
}

function workerSideOn(pen: Pen, { stride }: Pose): void {
  const step = stride * 8
  pen.fill(rect(36 - step, 81, 19, 13, 6) + rect(45 + step, 81, 20, 13, 6), WORKER.boots)
  pen.fill(rect(34, 54, 31, 24, 9), '#fff')
  pen.fill(rect(34, 67, 31, 19, 8) + rect(42, 56, 7, 14), WORKER.overalls)
  pen.stroke('M53 66L76 66', '#e3e7f0', 10)
  pen.fill(oval(81, 65, 6.5), WORKER.skin)
  pen.fill(oval(48, 40, 24, 21), WORKER.hair)
  pen.fill(oval(56, 42, 20, 19) + oval(76, 46, 4.5) + oval(38, 45, 5), WORKER.skin)
  pen.fill(oval(56, 51, 4.5, 3), '#f5a08a')
  eye(pen, 64)
  pen.stroke('M64 54q4 2 7-1', '#8a4030', 2.5)
  pen.fill('M23 32a26 27 0 0 1 52 0z', WORKER.hat)
  pen.stroke('M33 20q6-10 17-10', '#ff9a62', 5)
  pen.fill(rect(21, 28, 66, 8, 4), WORKER.brim)
}

function eye(pen: Pen, x: number): void {
  pen.fill(oval(x, 44, 3.4, 4.4), '#2b2230')
  pen.fill(oval(x + 1, 42.5, 1.2), '#fff')
}
