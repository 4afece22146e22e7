import { oval, rect, WHOLE_TILE } from '../pen'
import type { Art } from '../skin'
import { person, type Outfit } from './person'
import { castWallShadows, wallOutline } from './walls'

const SHADOW = 'rgb(70 45 20 / 0.25)'
const GREEN = '#1f9d6b'
const PINE = { light: '#f6c777', face: '#e9a94f', panel: '#cf8a36', edge: '#9c5f22' }
const PAINTED = { light: '#7fe0b0', face: '#41c08a', panel: '#1f9d6b', edge: '#14704c' }
const WORKER: Outfit = {
  skin: '#f8cba4',
  hair: '#5b3a2a',
  shirt: '#fff',
  trousers: '#11897f',
  braces: true,
  hat(pen, view) {
    pen.fill('M23 32a27 27 0 0 1 54 0z', '#ff6a2b')
    if (view === 'side') pen.stroke('M33 20q6-10 17-10', '#ff9a62', 5)
    else pen.fill(rect(45, 3, 10, 24, 4), '#ff9a62')
    pen.fill(view === 'side' ? rect(21, 28, 66, 8, 4) : rect(18, 28, 64, 8, 4), '#d94c14')
  },
}

export const warehouse: Art = {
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

  player: person(WORKER),
}
