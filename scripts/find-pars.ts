// Writes par solutions into pack files: npm run find-pars -- [--seconds 12] [--again] [FILE…]
// By default it takes every shipped pack, and only the levels without a par. `--again` also searches on where a par is
// not proven. The seconds are computing time for each level. It can be stopped at any time, and run again.
import { globSync, readFileSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { readPack } from '../src-main/games/sokoban/formats/pack'
import type { ParsedLevel, ParsedPack } from '../src-main/games/sokoban/formats/parsed'
import { writeSokHeader, writeSokLevel } from '../src-main/games/sokoban/formats/sok-writer'
import { Random } from '../src-main/games/lib/random'
import { findPar, type StartSearch } from '../src-main/games/sokoban/par/find-par'
import { isParSolution, readPar, writePar } from '../src-main/games/sokoban/par/par-headings'
import { isProven } from '../src-main/games/sokoban/par/par-solutions'
import { positionOfRows } from '../src-main/games/sokoban/rules/position'
import { DEFAULT_MEMORY_BYTES } from '../src-main/jobs/search'
import { endlessSearch } from '../test/support/searches'

const { values: options, positionals: named } = parseArgs({
  options: { seconds: { type: 'string', default: '12' }, again: { type: 'boolean' } },
  allowPositionals: true,
})
if (!(Number(options.seconds) > 0)) throw new Error('--seconds takes a number above 0.')

const startSearch: StartSearch = (share) => {
  const seconds = share * Number(options.seconds)
  const deadline = computingSeconds() + seconds
  return endlessSearch({
    seconds,
    memoryBytes: DEFAULT_MEMORY_BYTES,
    random: new Random(String(deadline)),
    shouldStop: () => computingSeconds() >= deadline,
  })
}

for (const file of named.length > 0 ? named : globSync('resources/levels/*.sok').sort()) {
  const pack = readPack(readFileSync(file))
  for (const level of pack.levels) if (updatePar(level)) writeFileSync(file, textOf(pack))
  const pars = pack.levels.flatMap(({ solutions }) => readPar(solutions)?.solutions ?? [])
  console.log(`${file}: ${pack.levels.length} levels, ${pars.length} pars, ${pars.filter(isProven).length} proven`)
}

function updatePar(level: ParsedLevel): boolean {
  const known = readPar(level.solutions)
  if (known && (!options.again || isProven(known.solutions))) return false
  const result = findPar(positionOfRows(level.rows), startSearch, known)
  if (result.outcome !== 'found') {
    console.error(`  ${level.title}: ${result.outcome}`)
    process.exitCode = 1
    return false
  }
  const written = writePar(result)
  level.solutions = [...written, ...level.solutions.filter((solution) => !isParSolution(solution))]
  console.log(
    `  ${level.title}: ${written.map(({ title, moves, pushes }) => `${moves}/${pushes} ${title}`).join('; ')}`,
  )
  return true
}

function textOf(pack: ParsedPack): string {
  const levels = pack.levels.map((level, index) => writeSokLevel(level, index + 1))
  return `${(writeSokHeader(pack) + levels.join('')).trimEnd()}\n`
}

function computingSeconds(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1e6
}
