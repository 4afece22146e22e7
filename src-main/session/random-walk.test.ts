import { expect, test } from 'vitest'
import { allStages } from '../../test/support/hints'
import { inlineJobs } from '../../test/support/inline-jobs'
import { memoryStore } from '../../test/support/memory-store'
import { Coach } from '../coach/coach'
import { Random } from '../games/lib/random'
import { gameNamed } from '../games/registry'
import { listBranches } from './branches'
import { NewGames } from './new-games'
import { Sessions } from './sessions'

const COMMANDS = 120
const SEEDS = ['1', '2', '3', '4', '5', '6']
const LEVEL = '#######|#     #|# @$  #|#   . #|#     #|#######'
const cells = (side) => Array.from({ length: side * side }, (_, cell) => `${cell % side},${Math.floor(cell / side)}`)
const GAMES = {
  gripple: { params: 'd3', moves: [...'12345'].flatMap((wheel) => [`${wheel}+`, `${wheel}-`]) },
  samegame: { params: '4x4c3s2', moves: cells(4) },
  atoms: { params: '3x3p2', moves: cells(3) },
  sokoban: { moves: [...'lurd'] },
}

/** The app as far as one game goes. `open` is also how it starts again after a quit. */
async function open(name, store) {
  const sessions = new Sessions(store)
  const jobs = inlineJobs()
  const quickJobs = {
    run: (task, input, options) => jobs.run(task, task === 'analyse' ? hurried(input) : input, options),
  }
  const newGames = new NewGames(sessions, jobs, store)
  const session = await (name === 'sokoban'
    ? sessions.openLevel(gameNamed(name), LEVEL, {}, { name: 'level' })
    : newGames.resume(name))
  return { sessions, newGames, session, coach: new Coach(sessions, quickJobs) }
}

const hurried = (input) => ({ ...input, share: { ...input.share, seconds: 0.005 } })

function isLegal({ game, state, isOver }, move) {
  try {
    return !isOver && Boolean(game.apply(state, [move]))
  } catch {
    return false
  }
}

/** Every line that Undo, Redo and Branches lead to, as its game's UUID and its moves. */
async function reachableLines(session) {
  const lines = []
  while (session.view().state.canUndo) {
    if (session.timeline.record.restartedFrom) session.seek(0)
    await session.undo('step')
  }
  for (;;) {
    const { uuid } = session.timeline.record
    for (const { tip } of await listBranches(session.timeline)) {
      session.follow(tip)
      lines.push(`${uuid} ${session.timeline.moves.join(' ').toLowerCase()} `)
    }
    if (!session.view().state.canRedo) return lines
    await session.redo('step')
  }
}

test.each(Object.keys(GAMES).flatMap((name) => SEEDS.map((seed) => [name, seed])))(
  'no command loses a line or a mark of help: %s, seed %s',
  async (name, seed) => {
    const { params, moves } = GAMES[name]
    const random = new Random(seed)
    const pick = (choices) => random.pick(choices)
    const store = memoryStore()
    let app = await open(name, store)
    if (params) await app.newGames.generate(app.session, { params, seed, setup: {} })

    const played = new Set()
    const saves = []
    const boardOfPlay = new Map()
    // What help has been taken on: a board; on a level, the first steps of the lines begun by then.
    const helped = new Set()
    let isTryHelped = false
    const board = () => {
      const { uuid, id } = app.session.timeline.record
      return name === 'atoms' ? (boardOfPlay.get(uuid) ?? uuid) : id
    }
    const help = () => app.session.view().state.help
    const helpOfBoard = new Map()
    const takeHelp = () => (params ? helped.add(board()) : (isTryHelped = true))
    const endTry = () => {
      if (isTryHelped) app.session.timeline.history.steps.forEach((_, index) => helped.add(index + 1))
      isTryHelped = false
    }

    const isComputersTurn = () => Boolean(app.session.timeline.seatToMove()?.strength)

    const commands = {
      move() {
        const legal = moves.filter((move) => isLegal(app.session.timeline, move))
        if (legal.length > 0) app.session.move([pick(legal)], isComputersTurn() ? 'computer' : 'player')
      },
      undo: () => app.session.undo('step'),
      redo: () => app.session.redo('step'),
      restart() {
        if (!params && app.session.timeline.ply > 0) endTry()
        app.session.restart()
      },
      async hint() {
        if (app.session.timeline.isOver || isComputersTurn()) return
        const [{ name: goal }] = app.session.timeline.game.info.goals
        const hints = await allStages((told) => app.coach.hint(app.session, goal, { told, despiteLoss: true }))
        const { suggestion, verdict } = hints.at(-1)
        if (!suggestion && verdict === 'unknown') return
        if (suggestion) expect(help().move).toBeGreaterThan(0)
        takeHelp()
        // By hand, as a player who follows the arrow does.
        if (suggestion) app.session.move(suggestion.moves)
      },
      async reopen() {
        if (!params && app.session.timeline.isOver) endTry()
        await app.sessions.flush()
        app = await open(name, store)
      },
      ...(params && {
        new: () => app.newGames.generate(app.session, { seed: String(random.below(4)) }),
        save: () => saves.push({ bytes: app.newGames.saveFile(app.session), board: board() }),
        async load() {
          if (saves.length === 0) return
          const save = pick(saves)
          await app.newGames.loadFile(app.session, save.bytes)
          boardOfPlay.set(app.session.timeline.record.uuid, save.board)
        },
      }),
    }
    const weighted = [...Object.keys(commands), ...'move move move move undo undo undo redo'.split(' ')]

    const log = []
    for (let count = 0; count < COMMANDS; count++) {
      log.push(pick(weighted))
      await commands[log.at(-1)]()
      const { timeline, origin } = app.session
      if (timeline.ply > 0) played.add(`${timeline.record.uuid} ${timeline.moves.join(' ').toLowerCase()} `)
      if (!params && timeline.ply > 0 && helped.has(timeline.history.stepBefore(1))) isTryHelped = true
      const isHelped = params ? helped.has(board()) : isTryHelped
      expect(origin, log.join(' ')).toBe(isHelped ? 'assisted' : 'played')
      expect(help() !== undefined, log.join(' ')).toBe(isHelped)
      if (!params) continue
      if (log.at(-1) === 'hint') helpOfBoard.set(board(), help())
      expect(help(), log.join(' ')).toEqual(helpOfBoard.get(board()))
    }

    await commands.reopen()
    const reachable = await reachableLines(app.session)
    expect(played.size).toBeGreaterThan(5)
    expect([...played].filter((line) => !reachable.some((whole) => whole.startsWith(line)))).toEqual([])
  },
)
