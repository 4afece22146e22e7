import { EventEmitter, once } from 'node:events'
import { describe, expect, it } from 'vitest'
import { rowsOfGrid } from '@shared/games/sokoban/board'
import type { CopySubject } from '@shared/games/sokoban/play'
import { memoryStore } from '../../../test/support/memory-store'
import { readPackText } from '../../games/sokoban/formats/pack'
import { queries } from '../../games/sokoban/queries'
import { Sessions } from '../../session/sessions'
import { Library } from '../library/library'
import { paste, textToCopy, turnedText } from './clipboard'
import { LevelSessions } from './level-sessions'

const ROOM = ['########', '#@     #', '#  $   #', '#    . #', '########']
const MIRRORED = ROOM.map((row) => [...row].reverse().join(''))
const SOLUTION = 'drRRurD'

function setUp() {
  const store = memoryStore()
  const library = new Library(store)
  const events = new EventEmitter()
  const levelSessions = new LevelSessions(new Sessions(store), library, store, {
    solved: (_, outcome) => events.emit('solved', outcome),
    unsaved: (_, error) => events.emit('error', error),
  })
  async function open(rows = ROOM, { reverse = false, trial = false } = {}) {
    const { view } = await levelSessions.open({ drawing: { rows, title: 'Room' }, trial }, reverse)
    return levelSessions.get(view.state.session)
  }
  return { library, levelSessions, open, solved: async () => (await once(events, 'solved'))[0] }
}

describe('a level in a session', () => {
  it('keeps the solution at the win, and then takes no more moves', async () => {
    const { open, solved } = setUp()
    const levelSession = await open()
    levelSession.session.move([...SOLUTION.toLowerCase()])
    expect(await solved()).toMatchObject({
      first: true,
      solution: { moves: 7, pushes: 3, origin: 'played', mine: true },
    })
    expect(queries['sokoban.playerPath'](levelSession.position, { kind: 'step', direction: 1 })).toBeUndefined()
  })

  it('does not count a win by the solver as the player’s', async () => {
    const { open, solved } = setUp()
    ;(await open()).session.move([...SOLUTION], 'solver')
    expect((await solved()).solution).toMatchObject({ origin: 'solver', mine: false })
  })

  it('shares its history with a mirrored copy, but not with reverse play or a trial', async () => {
    const { open } = setUp()
    ;(await open()).session.move([...'drR'])
    expect(await (await open(MIRRORED)).line()).toBe('dlL')
    expect(await (await open(ROOM, { reverse: true })).line()).toBe('')
    expect(await (await open(ROOM, { trial: true })).line()).toBe('')
  })

  it('opens next time in the direction that it was left', async () => {
    const { levelSessions, open } = setUp()
    await open(ROOM, { reverse: true })
    expect((await levelSessions.open()).view.header.setup).toEqual({ reverse: true })
    await open()
    expect((await levelSessions.open()).view.header.setup).toEqual({})
  })

  it.each([
    [true, 'assisted'],
    [false, 'played'],
  ])('keeps the mark of help in a snapshot: %s', async (helped, origin) => {
    const { library, open } = setUp()
    const levelSession = await open()
    levelSession.session.move([...'drR'])
    if (helped) levelSession.session.markHelped()
    await library.snapshots.add(levelSession.level, { name: 'Half', ...(await levelSession.snapshot()) })
    levelSession.session.restart()
    await levelSession.restore((await library.snapshots.list(levelSession.level))[0])
    expect(levelSession.session.origin).toBe(origin)
  })

  it('counts moves pasted after a helped try as assisted', async () => {
    const { library, open } = setUp()
    const levelSession = await open()
    levelSession.session.move([...'drR'], 'hint')
    levelSession.session.restart()
    await paste(library, levelSession, 'drR')
    expect(levelSession.session.origin).toBe('assisted')
  })

  it('counts playing on from an assisted solution as assisted', async () => {
    const { library, levelSessions, open } = setUp()
    const { solution } = await library.solutions.add({ rows: ROOM, title: '' }, SOLUTION, { origin: 'assisted' })
    const { session } = levelSessions.get((await levelSessions.watchSolution(solution.id)).view.state.session)
    session.seek(3)
    await levelSessions.playOnFrom(session.id)
    expect((await open()).session.origin).toBe('assisted')
  })

  it('is the one that opens next time, unless it was a trial or is gone', async () => {
    const { library, levelSessions, open } = setUp()
    ;(await open()).session.move(['r'])
    await open(MIRRORED, { trial: true })
    expect((await levelSessions.preview())?.rows).toEqual(ROOM.with(1, '# @    #'))

    const kept = await library.levels.addOwn('Mine', { rows: ROOM, title: 'Kept' })
    const gone = await library.levels.addOwn('Mine', { rows: MIRRORED, title: 'Gone' })
    await levelSessions.open({ place: gone })
    await library.levels.removeOwn(gone)
    expect((await levelSessions.open()).level.place).toEqual(kept)
  })

  it.each([
    [false, 'drRR'],
    [true, 'rrrrdUrl'],
  ])('returns to a snapshot with its redo (reverse: %s)', async (reverse, moves) => {
    const { open } = setUp()
    const levelSession = await open(ROOM, { reverse })
    levelSession.session.move([...moves])
    levelSession.session.seek(moves.length - 1)
    const [snapshot, rows] = [await levelSession.snapshot(), rowsOfGrid(levelSession.position)]
    const other = await open(ROOM, { reverse, trial: true })
    await other.restore(snapshot)
    expect([rowsOfGrid(other.position), await other.line()]).toEqual([rows, moves])
  })

  it('counts playing on from somebody else’s solution as help', async () => {
    const { library, levelSessions, open, solved } = setUp()
    const { solution } = await library.solutions.add({ rows: ROOM, title: 'Room' }, SOLUTION, { origin: 'imported' })
    const { session } = (await levelSessions.watchSolution(solution.id)).view.state
    levelSessions.get(session).session.seek(4)
    await levelSessions.playOnFrom(session)
    ;(await open()).session.move([...'ulrrD'])
    expect((await solved()).solution).toMatchObject({ moves: 9, origin: 'assisted' })
  })
})

describe('the clipboard', () => {
  it.each([
    ['rr', { kind: 'moves', count: 2, fromStart: false }, 'rrr'],
    ['> 2r\r\n> d', { kind: 'moves', count: 3 }, 'rrrd'],
    ['5r', { kind: 'moves', fromStart: true }, 'rrrrr'],
    ['dr*RR', { kind: 'moves', count: 2, fromStart: true }, 'drRR'],
    [`Solution 7/3\n${SOLUTION}`, { kind: 'solution', outcome: { solution: { mine: false } } }, 'r'],
    [`Solution: ${SOLUTION}`, { kind: 'solution' }, 'r'],
    [`Solution 7/3 ${SOLUTION}`, { kind: 'solution' }, 'r'],
    ['5#|#@$.#|5#', { kind: 'level', drawing: { rows: ['#####', '#@$.#', '#####'] } }, 'r'],
  ])('takes %j', async (text, pasted, line) => {
    const { library, open } = setUp()
    const levelSession = await open()
    levelSession.session.move(['r'])
    expect(await paste(library, levelSession, text)).toMatchObject(pasted)
    expect(await levelSession.line()).toBe(line)
  })

  it.each([
    [' \n', 'holds no text'],
    ['hello', 'these hold "h"'],
    ['uu', 'walks into a wall'],
    ['[r]L', 'for reverse play'],
    ['99999999r', 'more than the limit'],
    ['#####\n#@$ #\n#####', '1 box but 0 goals'],
  ])('refuses %j and changes nothing', async (text, message) => {
    const { library, open } = setUp()
    const levelSession = await open()
    await expect(paste(library, levelSession, text)).rejects.toThrow(message)
    expect(await levelSession.line()).toBe('')
  })

  it('plays, stores and reopens a long run, and refuses one with a late fault', async () => {
    const { library, open } = setUp()
    const levelSession = await open(MIRRORED)
    await expect(levelSession.session.moveMany(`${'lr'.repeat(3000)}r`)).rejects.toThrow('Move 6001')
    await paste(library, levelSession, '3000(lr)d*lL')
    await paste(library, levelSession, '2000(du)')
    levelSession.session.seek(6000)
    const reopened = await open()
    expect(await reopened.line()).toBe(`${'rl'.repeat(3000)}d${'du'.repeat(2000)}`)
    await reopened.session.follow(1)
    expect(rowsOfGrid(reopened.position)[2]).toBe('#  @$  #')
  })

  it('does not play a long run on a game that changes while it is checked', async () => {
    const { session } = await setUp().open()
    const playing = session.moveMany('rl'.repeat(3000))
    session.move('d')
    await expect(playing).rejects.toThrow('The game changed')
    expect(session.timeline.moves).toEqual(['d'])
  })

  it('copies the moves either side of the cursor, and a position that pastes back', async () => {
    const { library, open } = setUp()
    const levelSession = await open()
    const copy = (subject: CopySubject) => textToCopy(library, levelSession, subject, true)
    levelSession.session.move([...'drrrr'])
    levelSession.session.seek(2)
    expect([await copy('moves'), await copy('rest')]).toEqual(['dr', '3R'])
    expect(await paste(library, levelSession, await copy('position'))).toMatchObject({
      drawing: { rows: rowsOfGrid(levelSession.position) },
    })
    await expect(copy('solution')).rejects.toThrow('not solved')
  })

  it('copies a level in each of its eight views, with moves that still solve it', async () => {
    const levelSession = await setUp().open(ROOM, { trial: true })
    levelSession.session.move([...SOLUTION])
    const copies = []
    for (const isMirrored of [false, true]) {
      for (const quarterTurns of [0, 1, 2, 3]) {
        const text = await turnedText(levelSession, { quarterTurns, isMirrored, runLength: quarterTurns === 2 })
        copies.push(...readPackText(text).levels)
      }
    }
    expect(copies.map(({ solutions }) => solutions[0].lurd).join(' ')).toBe(
      'drRRurD ldDDrdL ulLLdlU ruUUluR dlLLulD rdDDldR urRRdrU luUUruL',
    )
    expect(copies[4].rows).toEqual(MIRRORED)
  })
})
