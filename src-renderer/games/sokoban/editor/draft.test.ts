import fc from 'fast-check'
import { beforeEach, expect, test } from 'vitest'
import { STORED_HISTORY } from '@shared/games/sokoban/drafts'
import { drawn, paddedRows, resized, shifted, TOOLS, trimmed, turnedClockwise } from '@shared/games/sokoban/editor-grid'
import { Draft } from './draft.svelte'
import { DrawingTool } from './drawing-tool.svelte'
import { SetAside } from './set-aside'

const ROOM = ['#####', '#@  #', '#   #', '#####']
const [LEFT, UP, RIGHT] = [0, 1, 2]
/** The grid has a margin, so it is seven wide. */
const at = (x, y) => (y + 1) * 7 + x + 1

function memoryGroup() {
  const values = new Map()
  return {
    get entries() {
      return [...values]
    },
    set: (name, value) => (value ? values.set(name, value) : values.delete(name)),
  }
}

const titlesSetAside = () => setAside.drafts.map(({ title }) => title).sort()

let storage, setAside, draft, drawingTool
beforeEach(() => {
  storage = { value: undefined }
  setAside = new SetAside(memoryGroup())
  draft = new Draft(storage, setAside)
  draft.open({ drawing: { rows: ROOM, title: 'Room' } })
  drawingTool = new DrawingTool(draft)
})

function stroke(tool, from, to, kind = 'freehand') {
  drawingTool.moveTo(from)
  drawingTool.press(kind, tool)
  drawingTool.moveTo(to)
  drawingTool.release()
}

test('a stroke is one step to undo and redo', () => {
  stroke('box', at(1, 2), at(3, 2))
  expect([draft.drawing.rows[2], draft.unsaved]).toEqual(['#$$$#', true])
  draft.undo()
  expect([draft.drawing.rows, draft.unsaved]).toEqual([ROOM, false])
  draft.redo()
  expect([draft.drawing.rows[2], draft.canRedo]).toEqual(['#$$$#', false])
})

test('a stroke that changes nothing keeps what could be redone', () => {
  stroke('box', at(1, 2), at(1, 2))
  draft.undo()
  stroke('floor', at(1, 2), at(3, 2))
  expect(draft.canRedo).toBe(true)
})

test('a stroke that starts on the tool’s own piece removes only such pieces', () => {
  stroke('goal', at(2, 1), at(3, 2), 'rectangle')
  stroke('box', at(1, 2), at(3, 2))
  stroke('box', at(3, 2), at(2, 2))
  expect(draft.drawing.rows).toEqual(['#####', '#@..#', '#$..#', '#####'])
})

test('undoing in mid-stroke drops the stroke', () => {
  stroke('box', at(1, 2), at(1, 2))
  drawingTool.press('freehand', 'wall')
  draft.undo()
  drawingTool.moveTo(at(3, 2))
  drawingTool.release()
  expect(draft.drawing.rows).toEqual(ROOM)
})

test('the cursor stops at the edges', () => {
  drawingTool.moveTo(7)
  for (const direction of [LEFT, UP, UP]) drawingTool.step(direction)
  expect(drawingTool.cursor).toBe(0)
  for (let i = 0; i < 9; i++) drawingTool.step(RIGHT)
  expect(drawingTool.cursor).toBe(6)
})

test('undo brings back the level that another replaced, with its title', () => {
  draft.setDetails({ title: 'Renamed' })
  draft.open({ drawing: { rows: ['###'], title: 'Other' } })
  draft.undo()
  expect([draft.drawing, draft.unsaved]).toEqual([{ rows: ROOM, title: 'Renamed', author: '', notes: '' }, true])
})

test('comes back from storage with its margins, details and unsaved state', () => {
  stroke('goal', at(3, 1), at(3, 1))
  draft.setDetails({ notes: 'Half done' })
  const restored = new Draft({ value: JSON.parse(JSON.stringify(storage.value)) }, setAside)
  expect(paddedRows(restored.grid)).toEqual(paddedRows(draft.grid))
  expect([restored.drawing, restored.unsaved]).toEqual([draft.drawing, true])
})

test('an unsaved drawing is set aside when another is opened, and outlives a restart', () => {
  stroke('box', at(1, 2), at(1, 2))
  const unsaved = draft.drawing
  draft.open({ drawing: { rows: ROOM, title: 'Untouched' } })
  draft.open({ drawing: { rows: ROOM, title: 'Third' } })
  expect(titlesSetAside()).toEqual(['Room'])

  const restarted = new Draft(storage, setAside)
  restarted.setDetails({ notes: 'Begun' })
  restarted.resume(setAside.drafts[0])
  expect([restarted.drawing, restarted.unsaved, titlesSetAside()]).toEqual([unsaved, true, ['Third']])
})

test('undo and redo between levels leave each unsaved one open or set aside, once', () => {
  draft.setDetails({ title: 'First' })
  draft.open({ drawing: { rows: ROOM, title: 'Room' } })
  draft.setDetails({ title: 'Second' })
  draft.undo()
  expect([draft.details.title, titlesSetAside()]).toEqual(['First', ['Second']])
  draft.redo()
  expect([draft.details.title, titlesSetAside()]).toEqual(['Second', ['First']])
})

test('takes up a drawing that a merge has stored, and draws on from it', () => {
  storage.value = { ...storage.value, title: 'Merged', kept: '' }
  draft.reload()
  stroke('box', at(1, 2), at(1, 2))
  expect(storage.value.title).toBe('Merged')
})

const restart = () => new Draft({ value: JSON.parse(JSON.stringify(storage.value)) }, setAside)

test('after a restart, undo and redo pass through every version, of this level and of others', () => {
  const edit = fc.oneof(
    fc.tuple(fc.nat(), fc.constantFrom(...TOOLS)).map(
      ([cell, tool]) =>
        (grid) =>
          drawn(grid, [cell % grid.cells.length], tool),
    ),
    fc.tuple(fc.nat(12), fc.nat(12)).map(
      ([width, height]) =>
        (grid) =>
          resized(grid, width, height),
    ),
    fc.constantFrom(turnedClockwise, trimmed, (grid) => shifted(grid, -1, 0), undefined),
  )
  const shown = (of) => [of.details.title, ...paddedRows(of.grid)].join('|')
  fc.assert(
    fc.property(fc.array(edit), fc.nat(), (edits, undos) => {
      storage.value = undefined
      const first = new Draft(storage, setAside)
      first.setDetails({ title: 'First' })
      const versions = [shown(first)]
      for (const change of edits) {
        if (change) first.change(change(first.grid))
        else first.open({ drawing: { rows: ROOM, title: `Level ${versions.length}` } })
        if (shown(first) !== versions.at(-1)) versions.push(shown(first))
      }
      for (let i = 0; i < undos % versions.length; i++) first.undo()

      const again = restart()
      while (again.canRedo) again.redo()
      const seen = [shown(again)]
      while (again.canUndo) seen.unshift(shown((again.undo(), again)))
      expect(seen).toEqual(versions)
    }),
    { seed: 1 },
  )
})

test('a drawing that is set aside keeps its own undo', () => {
  stroke('box', at(1, 2), at(1, 2))
  draft.open({ drawing: { rows: ['###'], title: 'Other' } })
  const again = restart()
  again.resume(setAside.drafts[0])
  again.undo()
  expect([again.details.title, again.drawing.rows]).toEqual(['Room', ROOM])
  again.undo()
  expect(again.details.title).toBe('Other')
})

test('opens a drawing that was stored without a history', () => {
  storage.value = { version: 1, rows: ROOM, title: 'Earlier', author: '', notes: '', kept: '' }
  const again = restart()
  expect([again.drawing.rows, again.canUndo, again.canRedo]).toEqual([ROOM, false, false])
})

test('stores only the nearest steps, and a stroke on the largest grid is a few characters', () => {
  for (let i = 0; i < STORED_HISTORY.steps + 5; i++) stroke('box', at(1, 2), at(1, 2))
  expect(storage.value.history.past).toHaveLength(STORED_HISTORY.steps)

  draft.open({ drawing: { rows: Array(255).fill('#$.'.repeat(85)), title: 'Large' } })
  for (let i = 0; i < 6; i++) draft.change(turnedClockwise(draft.grid))
  stroke('wall', 30_001, 30_001)
  const { past } = storage.value.history
  expect(past.at(-1).length).toBeLessThan(30)
  expect(past.length).toBeGreaterThan(3)
  expect(past.join('').length).toBeLessThan(STORED_HISTORY.characters)
})
