// Needs ../shared/data. Takes --cpu. A player leaves a hinted line by a few pushes, and asks again.
import { Notebook } from '../../src-main/games/lib/notebook'
import { Random } from '../../src-main/games/lib/random'
import { findWarnings } from '../../src-main/games/sokoban/deadlocks/warnings'
import { engine } from '../../src-main/games/sokoban/engine'
import { sokoban } from '../../src-main/games/sokoban/game'
import { positionOfRows, type Position } from '../../src-main/games/sokoban/rules/position'
import { DATA, hasSamplePacks, sampleLevels } from '../support/sample-packs'
import { clock, searchFor } from './clock'
import { report } from './report'

const SECONDS = 2
const STRAY_PUSHES = 3
/** The middle of XSokoban, where most levels take some thought. */
const LEVELS = { first: 10, end: 50 }

function hint(position: Position, notes?: SharedArrayBuffer): { seconds: number; isWinnable: boolean } {
  const started = clock()
  const { verdict } = engine.analyse(position, { goal: 'win', mode: 'first' }, { ...searchFor(SECONDS), notes })
  return { seconds: clock() - started, isWinnable: verdict === 'winnable' }
}

/** After random pushes that draw no warning. */
function strayed(start: Position, random: Random): Position {
  let position = start
  for (let pushes = 0; pushes < STRAY_PUSHES; pushes++) {
    const children = random.shuffle(sokoban.steps(position)).map((step) => sokoban.apply(position, step))
    position = children.find((child) => !findWarnings(child).deadlock) ?? position
  }
  return position
}

if (hasSamplePacks) {
  const random = new Random('hints')
  const pairs = sampleLevels('sokoban/xsokoban.xsb')
    .slice(LEVELS.first, LEVELS.end)
    .flatMap(({ rows }) => {
      const [start, notes] = [positionOfRows(rows), new Notebook().memory]
      if (!hint(start, notes).isWinnable) return []
      const nearby = strayed(start, random)
      return [[hint(nearby), hint(nearby, notes)]]
    })
    .filter((pair) => pair.some(({ isWinnable }) => isWinnable))
  for (const [index, name] of ['afresh', 'with the notes of the last'].entries()) {
    const seconds = pairs.reduce((sum, pair) => sum + pair[index].seconds, 0)
    report({ name: `${pairs.length} nearby hints, ${name}`, value: seconds, unit: 's' })
  }
} else console.log(`Skipped: there is no ${DATA}.`)
