// Writes a pack's candidates to out/candidates-PACK.sok, to import and play: npm run level-candidates -- PACK…
import { writeFileSync } from 'node:fs'
import { rateLevel } from '../../src-main/games/sokoban/difficulty'
import { writeSokHeader, writeSokLevel } from '../../src-main/games/sokoban/formats/sok-writer'
import { finish } from '../../src-main/games/sokoban/generator/finish'
import { positionOfRows } from '../../src-main/games/sokoban/rules/position'
import { RECIPES, type PackName } from './recipes'
import { shortlist } from './shortlist'

const packs = process.argv.slice(2)
const isPackName = (name: string): name is PackName => Object.hasOwn(RECIPES, name)
if (packs.length === 0 || !packs.every(isPackName)) throw new Error(`Name any of: ${Object.keys(RECIPES).join(' ')}`)

for (const pack of packs) {
  const levels = shortlist(pack)
    .map(({ seed, design }) => ({ seed, level: finish(design) }))
    .map((candidate) => ({ ...candidate, difficulty: rateLevel(positionOfRows(candidate.level.rows), () => false)! }))
    .sort((one, other) => one.difficulty - other.difficulty)
    .map(({ seed, level: { rows, pushes, parks, idleSquares }, difficulty }, index) => {
      const notes = `${pushes} pushes, ${parks} parks, ${idleSquares} idle squares, difficulty ${difficulty}`
      return writeSokLevel({ title: `Seed ${seed}`, author: '', notes, rows, solutions: [], snapshots: [] }, index + 1)
    })
  const file = `out/candidates-${pack}.sok`
  writeFileSync(file, writeSokHeader({ title: `Candidates for ${pack}`, author: '', notes: '' }) + levels.join(''))
  console.log(`${file}: ${levels.length} levels`)
}
