import { Notebook } from '../../../lib/notebook'
import { Random } from '../../../lib/random'
import { Board } from '../../board/board'
import type { Level } from '../../board/level'
import type { SearchDirection } from '../../board/search-direction'
import type { MacroMove } from './solution/macro-moves'

/** Moves from one of a direction's roots, in which the player can walk to `player`. */
export interface Line {
  player: number
  moves: MacroMove[]
  /** Whether they are the pulls of a whole solution, perhaps of another position. */
  isSolution: boolean
}

/** Only the latest are read, since each has to be replayed. */
const MOST_LINES = 4
const MOST_SOLUTIONS = 3

/**
 * What searches in one direction tell each other, between threads and from one hint to the next. A note begins with a
 * hash of all that it depends on, so it is read only where it holds.
 */
export class Notes {
  /** How many notes have been read, whatever their topic. */
  count = 0
  private readonly notebook: Notebook
  private readonly board: Board
  private readonly patternTopic: number[]
  private readonly lineTopic: number[]
  private readonly solutionTopic: number[]
  private readonly ownLines = new Set<string>()

  constructor(
    private readonly direction: SearchDirection,
    memory: SharedArrayBuffer,
  ) {
    const { level, pulls, sources, targets } = direction
    this.notebook = new Notebook(memory)
    this.board = new Board(level)
    this.patternTopic = topicOf(level, `patterns ${pulls && level.player} ${targets}`)
    this.lineTopic = topicOf(level, `lines ${pulls} ${sources}`)
    this.solutionTopic = pulls ? solutionTopicOf(level) : []
    direction.patterns.onAdd = (board) => {
      if (board !== this.board) this.notebook.write([...this.patternTopic, board.player, ...board.boxList()])
    }
  }

  writeLine(player: number, moves: readonly MacroMove[]): void {
    const note = [...this.lineTopic, player, ...moves.flatMap(wordsOf)]
    this.ownLines.add(note.join())
    this.notebook.write(note)
  }

  /** Adds the new patterns to the direction's, and returns the new lines, with solutions last. */
  read(): Line[] {
    const [lines, solutions]: Int32Array[][] = [[], []]
    for (let note; (note = this.notebook.read()); this.count++) {
      if (isAbout(note, this.patternTopic)) this.addPattern(note)
      else if (isAbout(note, this.solutionTopic)) solutions.push(note)
      else if (isAbout(note, this.lineTopic)) lines.push(note)
    }
    const others = lines.slice(-MOST_LINES).filter((note) => !this.ownLines.delete(note.join()))
    return [
      ...others.map((note) => lineOf(note, false)),
      ...solutions.slice(-MOST_SOLUTIONS).map((note) => lineOf(note, true)),
    ]
  }

  private addPattern(note: Int32Array): void {
    const { board } = this
    board.load(board.level.setOf(note.subarray(3)))
    board.explore(note[2])
    this.direction.patterns.add(board)
  }
}

/** Leaves a solution for later searches of the level, as the pulls that undo it. */
export function writeSolution(memory: SharedArrayBuffer, level: Level, player: number, pulls: MacroMove[]): void {
  new Notebook(memory).write([...solutionTopicOf(level), player, ...pulls.flatMap(wordsOf)])
}

function solutionTopicOf(level: Level): number[] {
  return topicOf(level, `solutions ${level.goals}`)
}

function topicOf({ start, floor }: Level, subject: string): number[] {
  const random = new Random(`${subject} ${start.width} ${floor}`)
  return [random.uint32() | 0, random.uint32() | 0]
}

function isAbout(note: Int32Array, topic: readonly number[]): boolean {
  return note[0] === topic[0] && note[1] === topic[1]
}

function wordsOf({ from, to, side }: MacroMove): number[] {
  return [from, to * 4 + side]
}

function lineOf(note: Int32Array, isSolution: boolean): Line {
  const moves: MacroMove[] = []
  for (let at = 3; at < note.length; at += 2) {
    moves.push({ from: note[at], to: note[at + 1] >> 2, side: note[at + 1] & 3 })
  }
  return { player: note[2], moves, isSolution }
}
