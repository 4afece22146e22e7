// A room of bookcases. Closed books go to reading mats, where they open.
import { oval, polygon, rect, WHOLE_TILE, type Pen } from '../pen'
import type { Art } from '../skin'
import { person, type Outfit } from './person'
import { SHADE, SHADOW, WALL_SHADOW } from './shading'
import { castWallShadows, raisedWall } from './walls'

const GILT = '#ffd45e'
const SPINES = ['#c9574b', '#e0b458', '#5c9a8a', '#d9cdb4', '#6d82b8', '#b8744a']
const SCHOLAR: Outfit = {
  skin: '#f3c29b',
  hair: '#8a8f9e',
  shirt: '#7a3fa8',
  trousers: '#43285e',
  hat(pen, view) {
    if (view === 'front') pen.stroke(`${oval(40, 44, 7.5)}${oval(60, 44, 7.5)}`, '#43282a', 2)
    if (view === 'side') pen.stroke(`${oval(65, 44, 7.5)}M57 43H42`, '#43282a', 2)
    pen.fill('M27 18h46v15q-23-6-46 0z', '#232036')
    pen.fill('M50 3L90 16L50 28L10 16z', '#3a3556')
    pen.stroke('M50 15L20 20v14', GILT, 3)
  },
}

const OAK = {
  boards: ['#ecd5ae', '#f1debb'],
  seams: '#dcc094',
  wall: { front: '#33201a', rim: '#9a6640', top: '#764a2e' },
  cover: { face: '#2f62d0', spine: '#1e4194' },
}

export const LIBRARY_PALETTES = {
  oak: OAK,
  green: {
    boards: ['#d5e0cc', '#dee7d6'],
    seams: '#bfceb5',
    wall: { front: '#14261f', rim: '#4a8068', top: '#2c5a48' },
    cover: { face: '#cf3346', spine: '#921f33' },
  },
}

export const library = ({ boards, seams, wall, cover }: typeof OAK): Art => ({
  ink: '#5a2a9e',

  floor(pen, odd, walls) {
    pen.fill(WHOLE_TILE, boards[Number(odd)])
    pen.turned(odd ? 0.25 : 0, () => pen.stroke(`${WHOLE_TILE}M0 25H100M0 50H100M0 75H100`, seams, 1.8))
    castWallShadows(pen, walls, WALL_SHADOW)
  },

  goal(pen) {
    pen.fill(polygon(50, 50, 32, 34, 29), '#d9961a')
    pen.fill(oval(50, 50, 27), '#8c2f5a')
    pen.stroke(oval(50, 50, 21), GILT, 2)
    pen.fill(polygon(50, 50, 8, 16, 6), GILT)
  },

  wall(pen, walls) {
    raisedWall(pen, walls, wall, {
      radius: 6,
      height: 46,
      onFront() {
        for (const [index, colour] of SPINES.entries()) {
          const [x, top] = [7 + 14.5 * index, 60 + ((index * 7) % 4) * 3]
          pen.fill(rect(x, top, 13, 93 - top, 2), colour)
          pen.fill(rect(x, top + 6, 13, 3) + rect(x, 85, 13, 3), SHADOW)
        }
        pen.fill(rect(0, 92, 100, 8) + rect(0, 50, 4, 50) + rect(96, 50, 4, 50), wall.top)
      },
      onTop: () => pen.stroke('M16 20H52M62 20H72M34 34H84M20 70H60M46 84H80', SHADE, 2.5),
    })
  },

  box: (pen, onGoal) => (onGoal ? openBook : closedBook)(pen, cover),
  player: person(SCHOLAR),
})

function closedBook(pen: Pen, { face, spine }: typeof OAK.cover): void {
  pen.fill(rect(15, 16, 77, 81, 9), SHADOW)
  pen.fill(rect(13, 12, 74, 81, 8), spine)
  pen.fill(rect(20, 72, 66, 16, 5), '#fff8e6')
  pen.stroke('M27 82H82', '#d9c9a3', 1.5)
  pen.fill(rect(13, 6, 74, 70, 8), face)
  pen.fill(rect(24, 6, 3, 70), spine)
  pen.stroke(rect(36, 17, 41, 48, 3), GILT, 2.5)
  pen.stroke('M46 34H67M50 44H63', GILT, 4)
  pen.fill('M62 77h11v20l-5.5-5l-5.5 5z', '#f0a11e')
}

function openBook(pen: Pen, { spine }: typeof OAK.cover): void {
  pen.fill(oval(50, 50, 48), '#ffd04a')
  pen.fill(oval(50, 50, 43), '#ffe795')
  pen.fill(rect(3, 31, 94, 51, 6) + oval(50, 81, 9, 5), spine)
  for (const isRight of [false, true]) {
    pen.mirrored(isRight, () => {
      pen.fill('M50 34q-18-10-42-4v46q24-3 42 4z', '#e6d8b8')
      pen.fill('M50 31q-16-15-39-8v46q23-5 39 10z', isRight ? '#fffaf0' : '#fff')
      pen.stroke('M19 35q12-2 23 5M19 46q12-2 23 5M19 57q12-2 23 5', '#8f96ad', 2.5)
    })
  }
  pen.stroke('M50 31V79', '#c2b08a', 2)
}
