import { playerCell } from '@shared/games/sokoban/board'
import type { Reach } from '@shared/games/sokoban/play'
import { BOX, offsets, PLAYER, ROOM, squareName } from '@shared/games/sokoban/squares'
import { t } from '@shared/messages'
import type { GameSession } from '../../../play/game-session.svelte'
import { announce, notifyRefusal } from '../../../state/notices.svelte'
import { playSound } from '../../../ui/sound'
import { fewestMoves } from '../preferences'
import { makeGesture } from './gesture'

/** Picks a box or the player, shows where it can go, and sends it there: with a pointer, or with a cursor and keys. */
export class Picker {
  picked = $state.raw<{ cell: number; isBox: boolean }>()
  reach = $state.raw<Reach>()
  /** The cell under the pointer, or the cursor. */
  aim = $state<number>()
  /** Whether the cursor is out, so that the arrows move it and not the player. */
  byKeys = $state(false)
  /** Takes boxes by the fewest moves, whatever the setting. */
  countsMoves = false

  constructor(private readonly session: GameSession) {
    session.onUpdate(() => this.clear())
  }

  /** Whether a press here picks a piece up. The player's own square can also be where a picked box should go. */
  canGrab(cell: number): boolean {
    const flags = this.session.frame.grid.cells[cell]
    if (this.picked?.isBox && this.reach?.cells[cell]) return false
    return (flags & ROOM) !== 0 && (flags & (BOX | PLAYER)) !== 0
  }

  pick(cell: number): void {
    const picked = { cell, isBox: (this.session.frame.grid.cells[cell] & BOX) !== 0 }
    this.picked = picked
    this.reach = undefined
    playSound('select')
    void this.session.act(async () => {
      const reach = await this.session.query('sokoban.reach', { cell })
      if (this.picked === picked) this.reach = reach
    })
  }

  /** Takes the picked box to a cell, or else walks there. */
  sendTo(to: number): void {
    const box = this.picked?.isBox ? this.picked.cell : undefined
    const measure = fewestMoves.value || this.countsMoves ? 'moves' : 'pushes'
    const isFloor = this.session.frame.grid.cells[to] & ROOM
    this.clear()
    if (!isFloor) return
    void makeGesture(this.session, box === undefined ? { kind: 'walk', to } : { kind: 'carry', box, to, measure }).then(
      (made) => made || notifyRefusal(box === undefined ? t('sokoban.noWalk') : t('sokoban.noBoxPath')),
    )
  }

  clear(): void {
    this.picked = this.reach = undefined
    if (this.byKeys) this.aim = undefined
    this.byKeys = false
  }

  point(cell: number | undefined): void {
    if (!this.byKeys) this.aim = cell
  }

  /** The key that stands for a click. The first press brings the cursor out, on the player. */
  press(): void {
    if (this.session.leaveDemonstration()) return
    const { aim } = this
    this.session.animator.finish()
    if (!this.byKeys || aim === undefined) this.pickByKeys(playerCell(this.session.frame.grid.cells))
    else if (aim === this.picked?.cell) this.clear()
    else if (this.canGrab(aim)) this.pickByKeys(aim)
    else this.sendTo(aim)
  }

  moveCursor(direction: number): void {
    const { width, cells } = this.session.frame.grid
    const from = this.aim ?? playerCell(cells)
    const to = from + offsets(width)[direction]
    const wraps = Math.abs((to % width) - (from % width)) > 1
    if (wraps || to < 0 || to >= cells.length) return
    this.aim = to
    const square = squareName(to, width)
    if (cells[to] & BOX) announce(t('sokoban.cursor.box', { square }))
    else announce(t(this.reach?.cells[to] ? 'sokoban.cursor.inReach' : 'sokoban.cursor.outOfReach', { square }))
  }

  async pickNextBox(): Promise<void> {
    const { session } = this
    session.leaveDemonstration()
    session.animator.finish()
    const player = playerCell(session.frame.grid.cells)
    const { movable } = await session.query('sokoban.reach', { cell: player })
    const after = this.picked?.isBox ? this.picked.cell : -1
    const box = movable.find((cell) => cell > after) ?? movable.at(0)
    if (box === undefined) notifyRefusal(t('sokoban.noMovableBox'))
    else this.pickByKeys(box)
  }

  private pickByKeys(cell: number): void {
    this.pick(cell)
    this.aim = cell
    this.byKeys = true
    const square = squareName(cell, this.session.frame.grid.width)
    announce(t(this.picked?.isBox ? 'sokoban.cursor.pickedBox' : 'sokoban.cursor.pickedPlayer', { square }))
  }
}
