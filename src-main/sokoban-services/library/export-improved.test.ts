import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import type { Origin } from '@shared/games/sokoban/library'
import type { Whose } from '@shared/games/sokoban/library-search'
import { memoryStore } from '../../../test/support/memory-store'
import { mergeInto } from '../../../test/support/merging'
import { solveCorridors } from '../../../test/support/sample-data'
import { scratchFolder } from '../../../test/support/scratch'
import { readPackText } from '../../games/sokoban/formats/pack'
import { exportImproved, findImproved } from './export-improved'
import { Library } from './library'

const HALL = { title: 'Hall', packTitle: 'Depot', rows: ['#######', '#     #', '#@$ . #', '#     #', '#######'] }

function setUp() {
  const store = memoryStore()
  const library = new Library(store)
  const file = join(scratchFolder(), 'improved.sok')
  const add = async (lurd: string, origin: Origin = 'played') =>
    (await library.solutions.add(HALL, lurd, { origin, title: 'Private', notes: 'Private' })).solution
  /** The moves in the file, read back. */
  async function exported(whose: Whose = 'unhidden', path = file): Promise<string[]> {
    const improved = await findImproved(store, { whose })
    if (improved.length === 0) return []
    await exportImproved(store, improved, path)
    return readPackText(readFileSync(path, 'utf8')).levels.flatMap(({ solutions }) => solutions.map(({ lurd }) => lurd))
  }
  return { store, library, file, add, exported }
}

test('each export holds only the bests that beat the earlier ones, headed by their measures', async () => {
  const { file, add, exported } = setUp()
  await add('RurrdLulldRR')
  await add('RlrlrR')
  expect(await exported()).toEqual(['RlrlrR'])
  expect(readFileSync(file, 'utf8')).toMatch(/^Collection: Depot\n\nHall\n[^]*\nSolution 6\/2\/2\/1\/2\/5\nRlrlrR\n/)
  expect(readFileSync(file, 'utf8')).not.toContain('Private')
  expect(await exported()).toEqual([])
  await add('udududRR')
  expect(await exported(), 'fewer box lines').toEqual(['udududRR'])
  await add('ududRR', 'optimiser')
  expect(await exported(), 'a tie in moves and pushes is broken').toEqual(['ududRR'])
})

test('removing an exported solution does not make a worse one new', async () => {
  const { library, add, exported } = setUp()
  await add('udRR')
  const { id } = await add('RR')
  await exported()
  await library.solutions.remove(id)
  expect(await exported()).toEqual([])
})

test('other people’s solutions are left out, and so are the engine’s on request', async () => {
  const { add, exported } = setUp()
  await add('ududRR')
  await add('udRR', 'optimiser')
  await add('RR', 'imported')
  expect(await exported('mine')).toEqual(['ududRR'])
  expect(await exported()).toEqual(['udRR'])
})

test('an export that fails marks nothing', async () => {
  const { add, exported } = setUp()
  await add('RR')
  await expect(exported('mine', join(scratchFolder(), 'missing', 'out.sok'))).rejects.toThrow('folder')
  expect(await exported()).toEqual(['RR'])
})

test('what one computer exported is not exported again after a merge', async () => {
  const [here, there] = [setUp(), setUp()]
  await there.add('RR')
  await there.exported()
  await solveCorridors(there.store, 3)
  await mergeInto(here.store, there.store)
  expect(await here.exported()).toEqual(['RRR'])
})
