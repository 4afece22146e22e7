import type { ForcedWinOrder, Lesson, LessonBoard } from '../lesson'
import { puzzleSetup } from './puzzle-setup'

/** Rows as `boardText` writes them. The player is A, and is to move. */
function atoms(...rows: string[]): LessonBoard {
  return { id: `${rows[0].split(' ').length}x${rows.length}p2`, setup: { ...puzzleSetup([]), board: rows.join('\n') } }
}

export const LESSONS: Lesson[] = [
  {
    name: 'corner',
    title: 'lesson.atoms.corner',
    idea: 'lesson.atoms.corner.idea',
    board: atoms('.. .. ..', '.. A1 B1', '.. B1 A1'),
    par: 1,
    solution: '2,2',
    example: atoms('A1 B1 ..', '.. .. ..', '.. .. ..'),
    scenes: [
      { caption: 'lesson.atoms.corner.one', marked: '0,0' },
      { caption: 'lesson.atoms.corner.two', moves: '0,0' },
      { caption: 'lesson.atoms.corner.won' },
    ],
  },
  {
    name: 'edge',
    title: 'lesson.atoms.edge',
    idea: 'lesson.atoms.edge.idea',
    board: atoms('.. A1 ..', '.. B2 A2', 'A1 .. ..'),
    par: 1,
    solution: '2,1',
    example: atoms('.. A1 ..', '.. B1 ..', '.. .. ..'),
    scenes: [
      { caption: 'lesson.atoms.edge.two', moves: '1,0' },
      { caption: 'lesson.atoms.edge.reply', moves: '1,1' },
      { caption: 'lesson.atoms.edge.three', moves: '1,0' },
    ],
  },
  {
    name: 'middle',
    title: 'lesson.atoms.middle',
    idea: 'lesson.atoms.middle.idea',
    board: atoms('.. .. B1 ..', '.. A2 A3 B1', '.. .. B1 A2', '.. .. .. ..'),
    par: 1,
    solution: '2,1',
    example: atoms('.. B1 ..', 'B1 A2 ..', '.. .. ..'),
    scenes: [
      { caption: 'lesson.atoms.middle.three', moves: '1,1' },
      { caption: 'lesson.atoms.middle.reply', moves: '1,2' },
      { caption: 'lesson.atoms.middle.four', moves: '1,1' },
    ],
  },
  {
    name: 'sides',
    title: 'lesson.atoms.sides',
    idea: 'lesson.atoms.sides.idea',
    board: atoms('.. B1 A2 B1 ..', '.. A3 B2 A3 ..', '.. .. .. .. ..'),
    par: 1,
    solution: '2,0',
    example: atoms('A1 .. ..', '.. B1 A2', '.. .. ..'),
    scenes: [
      { caption: 'lesson.atoms.sides.miss', moves: '0,0' },
      { caption: 'lesson.atoms.sides.hit', restarts: true, moves: '2,1' },
    ],
  },
  {
    name: 'chain',
    title: 'lesson.atoms.chain',
    idea: 'lesson.atoms.chain.idea',
    board: atoms('.. B1 .. .. ..', '.. A3 A3 .. A2', '.. .. A3 A3 B1', 'A1 .. .. .. A1'),
    par: 1,
    solution: '1,1',
    example: atoms('A1 A2 A2 ..', '.. .. B2 ..', '.. .. .. ..'),
    scenes: [
      { caption: 'lesson.atoms.chain.row', marked: '0,0 1,0 2,0' },
      { caption: 'lesson.atoms.chain.fire', moves: '0,0' },
    ],
  },
  {
    name: 'borrow',
    title: 'lesson.atoms.borrow',
    idea: 'lesson.atoms.borrow.idea',
    board: atoms('.. B1 A2 ..', '.. B3 B1 ..', 'A2 B3 B3 B1', '.. .. .. ..'),
    par: 1,
    solution: '0,2',
    example: atoms('A1 B2 B2 B1', '.. .. B2 ..', '.. .. .. ..'),
    scenes: [
      { caption: 'lesson.atoms.borrow.theirs', marked: '1,0 2,0 3,0' },
      { caption: 'lesson.atoms.borrow.fire', moves: '0,0' },
    ],
  },
  {
    name: 'getReady',
    title: 'lesson.atoms.getReady',
    idea: 'lesson.atoms.getReady.idea',
    board: atoms('.. A1 A1', '.. A3 A1', '.. A1 B1'),
    par: 2,
    solution: '1,0 0,0 1,0',
    example: atoms('B1 A1 A2 A1', '.. A2 A3 B1', '.. .. A2 A1'),
    scenes: [
      { caption: 'lesson.atoms.getReady.short', marked: '0,0' },
      { caption: 'lesson.atoms.getReady.grow', moves: '1,1' },
      { caption: 'lesson.atoms.getReady.reply', moves: '0,2' },
      { caption: 'lesson.atoms.getReady.fire', moves: '2,0' },
    ],
  },
  {
    name: 'keepAway',
    title: 'lesson.atoms.keepAway',
    idea: 'lesson.atoms.keepAway.idea',
    board: atoms('A1 A2 ..', 'A1 A2 ..', 'B1 A1 ..'),
    par: 2,
    solution: '1,1 2,0 0,0',
    example: atoms('B1 B1 ..', 'A1 A3 A2', '.. .. ..'),
    scenes: [
      { caption: 'lesson.atoms.keepAway.close', moves: '0,1' },
      { caption: 'lesson.atoms.keepAway.taken', moves: '0,0' },
      { caption: 'lesson.atoms.keepAway.safe', restarts: true, moves: '2,0' },
      { caption: 'lesson.atoms.keepAway.fire', moves: '1,2 2,0' },
    ],
  },
  {
    name: 'emptyCorner',
    title: 'lesson.atoms.emptyCorner',
    idea: 'lesson.atoms.emptyCorner.idea',
    board: atoms('.. A1 B1', '.. A3 B1', '.. A2 ..'),
    par: 2,
    solution: '2,2 0,2 2,2',
    example: atoms('.. A2 ..', 'A1 A3 ..', 'B1 .. A1'),
    scenes: [
      { caption: 'lesson.atoms.emptyCorner.take', moves: '0,0' },
      { caption: 'lesson.atoms.emptyCorner.reply', moves: '2,0' },
      { caption: 'lesson.atoms.emptyCorner.fire', moves: '0,0' },
    ],
  },
  {
    name: 'strikeFirst',
    title: 'lesson.atoms.strikeFirst',
    idea: 'lesson.atoms.strikeFirst.idea',
    board: atoms('B1 .. .. ..', '.. A3 B3 B2', 'A1 A2 A1 A1'),
    par: 2,
    solution: '1,1 0,0 1,2',
    example: atoms('B1 .. B2 A1', 'B2 A1 A3 ..', '.. A2 A2 ..'),
    scenes: [
      { caption: 'lesson.atoms.strikeFirst.danger', marked: '2,0 3,0 2,1' },
      { caption: 'lesson.atoms.strikeFirst.wait', moves: '1,1 2,0' },
      { caption: 'lesson.atoms.strikeFirst.strike', restarts: true, moves: '3,0' },
      { caption: 'lesson.atoms.strikeFirst.finish', moves: '0,1 3,0' },
    ],
  },
]

export const FORCED_WINS: ForcedWinOrder[] = [
  { id: '4x3p2', turns: 2 },
  { id: '4x4p2', turns: 2 },
  { id: '4x4p2', turns: 2 },
  { id: '5x5p2', turns: 2 },
  { id: '4x3p2', turns: 3 },
  { id: '4x4p2', turns: 3 },
  { id: '5x4p2', turns: 3 },
  { id: '4x3p2', turns: 4 },
  { id: '4x4p2', turns: 4 },
]
