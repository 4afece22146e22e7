import { isOpenTo } from '@shared/games/atoms/board'
import { moveOfCell } from '@shared/cells'
import { STRENGTHS } from '../../src-main/games/atoms/strengths'
import { computer, type Player, winsOf } from '../support/atoms-match'
import { report } from './report'

const GAMES = 40
/** A few hundredths of a second: far less than the app allows, so the top strength is understated. */
const NODES = 10_000
const CLEAR_WIN_RATE = 70

const randomMover: Player = ({ cells, turn, width }, random) =>
  moveOfCell(random.pick([...cells.keys()].filter((cell) => isOpenTo(cells[cell], turn))), width)

function winRate(challenger: Player, rival: Player, id: string): number {
  return (100 * winsOf(challenger, rival, id, GAMES)) / GAMES
}

const players = STRENGTHS.map((_, index) => computer(index + 1, NODES))
report({
  name: `${STRENGTHS[0].name} against random moves`,
  value: winRate(players[0], randomMover, '8x8p2'),
  unit: '%',
})
for (let upper = 1; upper < players.length; upper++) {
  const name = `${STRENGTHS[upper].name} against ${STRENGTHS[upper - 1].name}`
  report({ name, value: winRate(players[upper], players[upper - 1], '8x8p2'), unit: '%', atLeast: CLEAR_WIN_RATE })
}
report({
  name: `${STRENGTHS[3].name} against three of ${STRENGTHS[1].name}, where an even share is 25%`,
  value: winRate(players[3], players[1], '7x7p4'),
  unit: '%',
  atLeast: 50,
})
