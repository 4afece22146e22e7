import { expect, test } from 'vitest'
import { Random } from '../games/random'
import { gameNamed } from '../games/registry'
import { inlineJobs } from '../../test/support/inline-jobs'
import { memoryStore } from '../../test/support/memory-store'
import { listBranches } from './branches'
import { Coach } from '../coach/coach'
import { Dealer } from './new-games'
import { Tables } from './sessions'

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
  const tables = new Tables(store)
  const jobs = inlineJobs()
  const quickJobs = {
    run: (task, input, options) => jobs.run(task, task === 'analyse' ? hurried(input) : input, options),
  }
  const dealer = new Dealer(tables, jobs, store)
  const table = await (name === 'sokoban'
    ? tables.openLevel(gameNamed(name), LEVEL, {}, { name: 'level' })
    : dealer.resume(name))
  return { tables, dealer, table, coach: new Coach(tables, quickJobs) }
}

const hurried = (input) => ({ ...input, lane: { ...input.lane, seconds: 0.005 } })

function isLegal({ game, state, isOver }, move) {
  try {
    return !isOver && Boolean(game.apply(state, [move]))
  } catch {
    return false
  }
}

/** Every line that Undo, Redo and Branches lead to, as its game's UUID and its moves. */
async function reachableLines(table) {
  const lines = []
  while (table.view().state.canUndo) {
    if (table.play.record.restartedFrom) table.seek(0)
    await table.undo('step')
  }
  for (;;) {
    const { uuid } = table.play.record
    for (const { tip } of listBranches(table.play)) {
      table.follow(tip)
      lines.push(`${uuid} ${table.play.moves.join(' ').toLowerCase()} `)
    }
    if (!table.view().state.canRedo) return lines
    await table.redo('step')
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
    if (params) await app.dealer.deal(app.table, { params, seed })

    const played = new Set()
    const saves = []
    const boardOfPlay = new Map()
    // What help has been taken on: a board; on a level, the first steps of the lines begun by then.
    const helped = new Set()
    let isTryHelped = false
    const board = () => {
      const { uuid, id } = app.table.play.record
      return name === 'atoms' ? (boardOfPlay.get(uuid) ?? uuid) : id
    }
    const takeHelp = () => (params ? helped.add(board()) : (isTryHelped = true))
    const endTry = () => {
      if (isTryHelped) app.table.play.history.steps.forEach((_, index) => helped.add(index + 1))
      isTryHelped = false
    }

    const commands = {
      move() {
        const legal = moves.filter((move) => isLegal(app.table.play, move))
        if (legal.length > 0) app.table.move([pick(legal)])
      },
      undo: () => app.table.undo('step'),
      redo: () => app.table.redo('step'),
      restart() {
        if (!params && app.table.play.ply > 0) endTry()
        app.table.restart()
      },
      async hint() {
        if (app.table.play.isOver) return
        const { suggestion } = await app.coach.hint(app.table, app.table.play.game.info.goals[0].name)
        takeHelp()
        // By hand, as a player who follows the arrow does.
        if (suggestion) app.table.move(suggestion.moves)
      },
      async reopen() {
        if (!params && app.table.play.isOver) endTry()
        await app.tables.flush()
        app = await open(name, store)
      },
      ...(params && {
        new: () => app.dealer.deal(app.table, { seed: String(random.below(4)) }),
        save: () => saves.push({ bytes: app.dealer.saveFile(app.table), board: board() }),
        async load() {
          if (saves.length === 0) return
          const save = pick(saves)
          await app.dealer.loadFile(app.table, save.bytes)
          boardOfPlay.set(app.table.play.record.uuid, save.board)
        },
      }),
    }
    const weighted = [...Object.keys(commands), ...'move move move move undo undo undo redo'.split(' ')]

    const log = []
    for (let count = 0; count < COMMANDS; count++) {
      log.push(pick(weighted))
      await commands[log.at(-1)]()
      const { play, origin } = app.table
      if (play.ply > 0) played.add(`${play.record.uuid} ${play.moves.join(' ').toLowerCase()} `)
      if (!params && play.ply > 0 && helped.has(play.history.stepBefore(1))) isTryHelped = true
      const isHelped = params ? helped.has(board()) : isTryHelped
      expect(origin, log.join(' ')).toBe(isHelped ? 'assisted' : 'played')
    }

    await commands.reopen()
    const reachable = await reachableLines(app.table)
    expect(played.size).toBeGreaterThan(5)
    expect([...played].filter((line) => !reachable.some((whole) => whole.startsWith(line)))).toEqual([])
  },
)
