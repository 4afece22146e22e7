import type { Lesson, LessonBoard } from '../lesson'

/** Rows from the top, each tile a digit for its colour. */
function tiles(text: string): LessonBoard {
  const rows = text.split(' ')
  const cells = [...rows.join('')].map(Number)
  return { id: `${rows[0].length}x${rows.length}c${Math.max(...cells)}s2:${cells.join(',')}`, setup: {} }
}

export const LESSONS: Lesson[] = [
  {
    name: 'groups',
    title: 'lesson.samegame.groups',
    idea: 'lesson.samegame.groups.idea',
    board: tiles('11223 11223 12233'),
    par: 29,
    solution: '4,0 2,0 0,0',
    example: tiles('1122 1122'),
    scenes: [
      { caption: 'lesson.samegame.groups.touch', marked: '0,0 1,0 0,1 1,1' },
      { caption: 'lesson.samegame.groups.pop', moves: '0,0' },
      { caption: 'lesson.samegame.groups.clear', moves: '0,0' },
    ],
  },
  {
    name: 'falling',
    title: 'lesson.samegame.falling',
    idea: 'lesson.samegame.falling.idea',
    board: tiles('134 222 222 134'),
    par: 16,
    solution: '0,1 2,2 1,2 0,2',
    example: tiles('13 22 13'),
    scenes: [
      { caption: 'lesson.samegame.falling.alone', marked: '0,0 0,2' },
      { caption: 'lesson.samegame.falling.fall', moves: '0,1' },
      { caption: 'lesson.samegame.falling.pairs', moves: '1,1 0,1' },
    ],
  },
  {
    name: 'columns',
    title: 'lesson.samegame.columns',
    idea: 'lesson.samegame.columns.idea',
    board: tiles('1221 3223 4224'),
    par: 16,
    solution: '1,0 0,0 0,1 0,2',
    example: tiles('121 323'),
    scenes: [
      { caption: 'lesson.samegame.columns.wall', marked: '1,0 1,1' },
      { caption: 'lesson.samegame.columns.slide', moves: '1,0' },
      { caption: 'lesson.samegame.columns.pairs', moves: '0,0 0,1' },
    ],
  },
  {
    name: 'bigger',
    title: 'lesson.samegame.bigger',
    idea: 'lesson.samegame.bigger.idea',
    board: tiles('11211 11211 33233'),
    par: 41,
    solution: '2,0 0,0 0,2',
    example: tiles('121 121 121'),
    scenes: [
      { caption: 'lesson.samegame.bigger.small', moves: '2,0 0,0' },
      { caption: 'lesson.samegame.bigger.join', restarts: true, moves: '1,0' },
      { caption: 'lesson.samegame.bigger.big', moves: '0,0' },
    ],
  },
  {
    name: 'noneAlone',
    title: 'lesson.samegame.noneAlone',
    idea: 'lesson.samegame.noneAlone.idea',
    board: tiles('1113 1333 3223 2213'),
    par: 22,
    solution: '1,2 3,0 0,1 0,3',
    example: tiles('122 223 113'),
    scenes: [
      { caption: 'lesson.samegame.noneAlone.hasty', moves: '0,2' },
      { caption: 'lesson.samegame.noneAlone.stranded', marked: '0,1' },
      { caption: 'lesson.samegame.noneAlone.wait', restarts: true, moves: '1,0' },
      { caption: 'lesson.samegame.noneAlone.together', moves: '0,1 0,1' },
    ],
  },
  {
    name: 'topFirst',
    title: 'lesson.samegame.topFirst',
    idea: 'lesson.samegame.topFirst.idea',
    board: tiles('3111 1131 3333 2232'),
    par: 42,
    solution: '1,0 0,1 0,3',
    example: tiles('113 122 323'),
    scenes: [
      { caption: 'lesson.samegame.topFirst.low', moves: '1,1' },
      { caption: 'lesson.samegame.topFirst.broken', marked: '0,0 0,1 1,2' },
      { caption: 'lesson.samegame.topFirst.top', restarts: true, moves: '0,0 1,1 1,1' },
    ],
  },
  {
    name: 'digDown',
    title: 'lesson.samegame.digDown',
    idea: 'lesson.samegame.digDown.idea',
    board: tiles('1122 1221 1132 2331'),
    par: 30,
    solution: '2,2 1,2 0,0 0,3',
    example: tiles('212 231 133'),
    scenes: [
      { caption: 'lesson.samegame.digDown.apart', marked: '2,0' },
      { caption: 'lesson.samegame.digDown.dig', moves: '1,1' },
      { caption: 'lesson.samegame.digDown.join', moves: '0,2 0,1' },
    ],
  },
  {
    name: 'smallFirst',
    title: 'lesson.samegame.smallFirst',
    idea: 'lesson.samegame.smallFirst.idea',
    board: tiles('12222 22231 21133 22232'),
    par: 68,
    solution: '1,2 3,0 3,1 0,1 0,3',
    example: tiles('2231 3333 1333'),
    scenes: [
      { caption: 'lesson.samegame.smallFirst.greedy', moves: '2,0' },
      { caption: 'lesson.samegame.smallFirst.stuck', marked: '0,1 0,2 1,2 2,2' },
      { caption: 'lesson.samegame.smallFirst.small', restarts: true, moves: '0,0' },
      { caption: 'lesson.samegame.smallFirst.clear', moves: '2,0 0,2' },
    ],
  },
  {
    name: 'saveColour',
    title: 'lesson.samegame.saveColour',
    idea: 'lesson.samegame.saveColour.idea',
    board: tiles('13113 11211 33331 11332'),
    par: 80,
    solution: '0,2 0,1 1,3 0,3',
    example: tiles('1121 1131 1231'),
    scenes: [
      { caption: 'lesson.samegame.saveColour.pick', marked: '0,0 1,0 3,0 0,1 1,1 3,1 0,2 3,2' },
      { caption: 'lesson.samegame.saveColour.others', moves: '2,1 1,2' },
      { caption: 'lesson.samegame.saveColour.pop', moves: '0,0' },
    ],
  },
  {
    name: 'lookAhead',
    title: 'lesson.samegame.lookAhead',
    idea: 'lesson.samegame.lookAhead.idea',
    board: tiles('33121 22223 32112 13212'),
    par: 30,
    solution: '3,0 2,1 3,2 0,1 0,3',
    example: tiles('1333 2231 2112'),
    scenes: [
      { caption: 'lesson.samegame.lookAhead.lone', marked: '0,0 3,1 3,2' },
      { caption: 'lesson.samegame.lookAhead.plan', moves: '1,0 1,2' },
      { caption: 'lesson.samegame.lookAhead.clear', moves: '0,1 0,2' },
    ],
  },
]
