import { oval, rect, star, type Pen } from './pen'

/** What can be shown on a square, over any skin. They combine as flags. */
export const Mark = {
  /** The player can walk here. */
  walk: 1,
  /** The selected box can be taken here. */
  destination: 2,
  selected: 4,
  /** A box that can be moved now. */
  movable: 8,
  /** A box here could never reach a goal. */
  dead: 16,
  /** A box that makes the level impossible. */
  fault: 32,
  /** Where Teleport returns to. */
  star: 64,
  /** The square that the pointer or the keyboard is aiming at. */
  aim: 128,
} as const

const ALARM = '#e11d48'
const FRAME = rect(5, 5, 90, 90, 14)
const BRACKETS = 'M6 28V6h22M72 6h22v22M94 72v22h-22M28 94H6V72'

export function paintFloorMarks(pen: Pen, marks: number, ink: string): void {
  if (marks & Mark.dead) pen.stroke('M40 40l20 20M60 40l-20 20', 'rgb(225 29 72 / 0.45)', 6)
  if (marks & Mark.star) {
    pen.stroke(star(50, 52, 27), '#a86a00', 7)
    pen.fill(star(50, 52, 27), '#ffcf33')
  }
  if (marks & Mark.walk) pen.fill(oval(50, 50, 8), ink)
  if (marks & Mark.destination) {
    pen.fill(rect(10, 10, 80, 80, 14), `color-mix(in srgb, ${ink} 12%, transparent)`)
    pen.stroke(rect(10, 10, 80, 80, 14), `color-mix(in srgb, ${ink} 70%, transparent)`, 3)
    pen.fill(rect(41, 41, 18, 18, 4), ink)
  }
}

export function paintTopMarks(pen: Pen, marks: number, ink: string): void {
  if (marks & Mark.movable) pen.stroke(FRAME, ink, 6, [12, 12])
  if (marks & Mark.fault) {
    pen.fill(FRAME, 'rgb(225 29 72 / 0.3)')
    pen.stroke(FRAME, ALARM, 6)
    pen.fill(oval(76, 24, 22), '#fff')
    pen.fill(oval(76, 24, 19), ALARM)
    pen.stroke('M76 14v11M76 34v0.1', '#fff', 6)
  }
  if (marks & Mark.selected) outlined(pen, FRAME, ink)
  if (marks & Mark.aim) outlined(pen, BRACKETS, ink)
}

/** `direction` is in LuRd order. */
export function paintArrow(pen: Pen, direction: number, ink: string): void {
  pen.turned(direction / 4, () => {
    const arrow = 'M76 50H26M46 28L24 50l22 22'
    pen.stroke(arrow, '#fff', 20)
    pen.stroke(arrow, ink, 12)
  })
}

function outlined(pen: Pen, shape: string, ink: string): void {
  pen.stroke(shape, '#fff', 10)
  pen.stroke(shape, ink, 6)
}
