import { describe, expect, test } from 'vitest'
import { gridOfRows } from '@shared/games/sokoban/board'
import { mirrored, paddedRows, turnedClockwise } from '@shared/games/sokoban/editor-grid'
import { MAX_SIDE } from '@shared/games/sokoban/squares'
import { Draft } from './draft.svelte'
import { DrawingTool } from './drawing-tool.svelte'
import { SetAside } from './set-aside'

const [LEFT, , RIGHT, DOWN] = [0, 1, 2, 3]

/** Rows are joined by bars, with dashes for floor. */
function editorOn(id: string) {
  const rows = id.replaceAll('-', ' ').split('|')
  const stored = { version: 1, rows, title: '', author: '', notes: '', kept: '' } as const
  const draft = new Draft({ value: stored }, new SetAside({ entries: [], set() {} }))
  const tool = new DrawingTool(draft)
  const drag = (from: number, to: number, copying = false): void => {
    tool.selection.press(from, { copying })
    tool.moveTo(to)
    tool.release()
  }
  const shown = (): string => paddedRows(tool.grid).join('|').replaceAll(' ', '-')
  return { draft, tool, selection: tool.selection, drag, shown }
}

describe('a selection', () => {
  test('is dragged as one step, and stays on the grid', () => {
    const { draft, drag, shown } = editorOn('#$--|----|----')
    drag(1, 0)
    drag(0, 11)
    expect(shown()).toBe('----|----|--#$')
    draft.undo()
    expect([shown(), draft.canUndo]).toEqual(['#$--|----|----', false])
  })

  test('gives back what it was moved across', () => {
    const { selection, shown } = editorOn('$.#-|----|----')
    selection.mark(0, 0)
    for (let i = 0; i < 3; i++) selection.moveBy(1, 0)
    expect(shown()).toBe('-.#$|----|----')
  })

  test('is copied by a drag, with only one player', () => {
    const { drag, shown } = editorOn('@$-|---|---')
    drag(0, 1)
    drag(0, 3, true)
    expect(shown()).toBe('-$-|@$-|---')
  })

  test('is marked, lifted, moved and put down by keys, and the grid grows', () => {
    const { tool, selection, shown } = editorOn('#$-|.--|--#')
    tool.mode = 'select'
    tool.moveTo(0)
    for (const direction of [RIGHT, RIGHT, DOWN, LEFT]) tool.drawStep(direction)
    tool.tap()
    tool.step(LEFT)
    tool.tap()
    tool.step(DOWN)
    expect([shown(), selection.area]).toEqual(['#$--|.---|---#', undefined])
  })

  test('turns about its middle, and four turns change nothing', () => {
    const { selection, shown } = editorOn('--#--|#$.*-|-----|-----')
    selection.mark(5, 8)
    selection.reshape(turnedClockwise)
    expect(shown()).toBe('-##--|-$---|-.---|-*---')
    for (let i = 0; i < 3; i++) selection.reshape(turnedClockwise)
    expect(shown()).toBe('--#--|#$.*-|-----|-----')
    selection.reshape(mirrored)
    expect(shown()).toBe('--#--|*.$#-|-----|-----')
  })

  test('that was pasted grows the grid, and erasing it uncovers what was there', () => {
    const { selection, shown } = editorOn('###|###|###')
    selection.paste(gridOfRows([' $']), 5)
    expect(shown()).toBe('###-|##-$|###-')
    selection.erase()
    expect(shown()).toBe('###-|###-|###-')
  })

  test('is neither cut off nor grows the grid past its limit', () => {
    const { draft, selection } = editorOn('---|---|---')
    selection.paste(gridOfRows(['#'.repeat(MAX_SIDE)]), 2)
    selection.moveBy(-1, 0)
    expect(paddedRows(draft.grid)[0]).toBe('#'.repeat(MAX_SIDE))
  })

  test('ends with Undo, even in mid-drag', () => {
    const { draft, tool, selection, shown } = editorOn('---|---|---')
    selection.paste(gridOfRows(['$']), 0)
    selection.press(0)
    tool.moveTo(4)
    draft.undo()
    tool.moveTo(8)
    tool.release()
    expect([shown(), selection.area, draft.canRedo]).toEqual(['---|---|---', undefined, true])
  })
})

describe('fill', () => {
  test.each([
    ['goal', 3, '--#.|-#..|-#$.'],
    ['floor', 5, '--#-|----|--$-'],
    ['player', 0, '@-#-|-#--|-#$-'],
  ] as const)('with %s keeps to like squares, and does not wrap round', (piece, cell, expected) => {
    const { tool, shown } = editorOn('--#-|-#--|-#$-')
    Object.assign(tool, { mode: 'fill', tool: piece })
    tool.moveTo(cell)
    tool.tap()
    expect(shown()).toBe(expected)
  })

  test('in a selection covers all of it', () => {
    const { tool, selection, shown } = editorOn('-$-|.--|---')
    selection.mark(0, 4)
    tool.mode = 'fill'
    tool.moveTo(1)
    tool.tap()
    expect(shown()).toBe('##-|##-|---')
  })
})

describe('symmetry', () => {
  test.each([
    ['leftRight', '-#-#-|-----|-----|-----'],
    ['topBottom', '-#---|-----|-----|-#---'],
    ['bothMirrors', '-#-#-|-----|-----|-#-#-'],
    ['halfTurn', '-#---|-----|-----|---#-'],
    ['quarterTurn', '-#-#-|-----|-#-#-|-----'],
  ] as const)('%s draws and erases every image', (symmetry, expected) => {
    const blank = '-----|-----|-----|-----'
    const { tool, shown } = editorOn(blank)
    tool.symmetry = symmetry
    tool.moveTo(1)
    tool.tap()
    expect(shown()).toBe(expected)
    tool.erase()
    expect(shown()).toBe(blank)
  })

  test('leaves out images that are off the grid, and those of the player', () => {
    const { tool, shown } = editorOn('-----|-----|-----')
    tool.symmetry = 'quarterTurn'
    tool.moveTo(5)
    tool.tap()
    tool.choose('player')
    tool.moveTo(1)
    tool.tap()
    expect(shown()).toBe('-@---|#---#|-----')
  })
})
