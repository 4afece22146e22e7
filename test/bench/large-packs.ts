import { Random } from '../../src-main/games/lib/random'
import { sokText, type SampleLevel } from '../support/packs'
import { scratchFile } from '../support/scratch'

/** A `.sok` file called Sample, of levels the size of a classic one. `R` solves each. */
export function samplePack(levels: number, solved: boolean): string {
  const random = new Random(`library ${levels}`)
  const drawn = Array.from({ length: levels }, () => sampleLevel(random, 19, 14, solved))
  return scratchFile('pack.sok', sokText('Sample', drawn))
}

/** A `.sok` file called Varied, whose levels differ in size as those of a real collection do. */
export function variedPack(levels: number): string {
  const random = new Random('varied')
  const drawn = Array.from({ length: levels }, () => sampleLevel(random, 6 + random.below(24), 5 + random.below(16)))
  return scratchFile('varied.sok', sokText('Varied', drawn))
}

/** One box is a push from its goal; the rest of the room only makes the level distinct. */
function sampleLevel(random: Random, width: number, height: number, solved = false): SampleLevel {
  const filling = (): string => Array.from({ length: width - 2 }, () => '        ##*'[random.below(11)]).join('')
  const inside = ['@$.', ''].map((row) => row.padEnd(width - 2))
  while (inside.length < height - 2) inside.push(filling())
  const wall = '#'.repeat(width)
  return { rows: [wall, ...inside.map((row) => `#${row}#`), wall], games: solved ? [`${'du'.repeat(200)}R`] : [] }
}
