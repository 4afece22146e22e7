// Rates the built-in levels, so that a new installation need not: npm run rate-levels
// Run it when they or the solver change. The app rates any that are missing in the background.
import { writeFileSync } from 'node:fs'
import { rateLevel } from '../src-main/games/sokoban/difficulty'
import { identify } from '../src-main/games/sokoban/rules/key'
import { positionOfRows } from '../src-main/games/sokoban/rules/position'
import { SHIPPED_FILES, shippedPack } from '../test/support/shipped-packs'

const FILE = 'src-main/sokoban-services/ratings/built-in-ratings.json'

const starts = SHIPPED_FILES.flatMap((name) => shippedPack(name).levels).map(({ rows }) => positionOfRows(rows))
const ratings = starts.map((start) => [identify(start).key, rateLevel(start, () => false)])
writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(ratings), undefined, 2)}\n`)
console.log(`${FILE}: ${ratings.length} levels`)
