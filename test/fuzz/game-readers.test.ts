import { describe, expect } from 'vitest'
import { t } from '@shared/messages'
import { gameNamed, GAMES } from '../../src-main/games/registry'
import { readSaveFile, writeSaveFile } from '../../src-main/games/save-file'
import { Timeline } from '../../src-main/session/timeline'
import { fuzz } from './fuzz'

const PLAYED = [
  { name: 'sokoban', id: '######|#@$ .#|######', moves: ['R', 'l'] },
  { name: 'samegame', id: '3x2c3s2:1,1,2,3,3,2', moves: ['0,0', '2,0'] },
  { name: 'gripple', id: 'RYBGYBGBGRGRBYYR', moves: ['1+', '5-'] },
  { name: 'atoms', id: '4x3p2', moves: ['0,0', '3,2'] },
]

const TATHAM_SAVE = `SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :9:Same Game
PARAMS  :7:3x2c3s2
CPARAMS :7:3x2c3s2
DESC    :11:1,1,2,3,3,2
NSTATES :1:3
STATEPOS:1:2
MOVE    :4:M0,1
MOVE    :4:M2,5
`

describe.each(PLAYED)('$name', ({ name, id, moves }) => {
  const game = gameNamed(name)

  fuzz('IDs and moves', {
    samples: [id, [id, ...moves].join('\n')],
    words: moves,
    read(bytes) {
      const [id, ...moves] = bytes.toString().split('\n')
      const state = game.apply(game.start(id, {}), moves)
      const { width, height, cells } = game.grid(state)
      expect(cells).toHaveLength(width * height)
      expect(t(game.describe(state))).not.toMatch(/NaN|undefined/)
      expect([game.outcome(state).score].flat().every(Number.isInteger)).toBe(true)
    },
  })

  fuzz('parameters', {
    samples: game.info.presets.map(({ params }) => params),
    read(bytes) {
      const values = game.params.parse(bytes.toString())
      expect(game.params.parse(game.params.print(values))).toEqual(values)
    },
  })
})

fuzz('lists of boards', {
  samples: [
    'Title: Mine\n# Easy ones\n1. First: 3x2c3s2:1,1,2,3,3,2 # a comment\n"4x1c2:1,1,\n2,2"\n\nSeeded\n5x5c3s2#a seed\tLast\n',
  ],
  words: ['3x2c3s2:', '5x5#', '1,', '"', ';', '\r\n'],
  read(bytes) {
    const game = gameNamed('samegame')
    const { entries, problems } = game.boardLists.read(bytes.toString())
    const lines = [...entries, ...problems].map(({ line }) => line)
    expect(new Set(lines).size).toBe(lines.length)
    // What the reader accepts must open.
    for (const { board } of entries) {
      expect(() => ('id' in board ? game.start(board.id, {}) : game.params.parse(board.params))).not.toThrow()
    }
  },
})

fuzz('saved games', {
  samples: [
    TATHAM_SAVE,
    ...PLAYED.map(({ name, id, moves }) => {
      const steps = moves.map((move, ply) => ({ parent: ply, ply, moves: [move], source: 'player' as const }))
      return writeSaveFile({ game: name, id, setup: {}, steps, tip: 2, ply: 1, undone: true, helped: false })
    }),
  ],
  words: ['1', '2', '3', '"reverse":true', '"seats":[]', '\nRESTART :0:'],
  read(bytes) {
    const { game, steps, ...record } = readSaveFile(bytes, GAMES)
    // What the reader accepts must open.
    expect(() => new Timeline(gameNamed(game), record, steps).state).not.toThrow()
  },
})
