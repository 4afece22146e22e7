import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { GameSelfTest } from '../app/self-test/step'
import type { Store } from '../store/store'
import { addedPacks, pagesOfPack } from './library/contents'

const LEVEL = ['######', '#@   #', '# $ .#', '######']
const KEYS = ['Down', 'Right', 'Right']
const SOLUTION = 'dRR'

export const SOKOBAN_SELF_TEST: GameSelfTest = {
  inWindow: [
    {
      name: 'A pack is imported, and its level shown',
      async run({ dataDir, store, openFile, awaitBoard, until }) {
        const file = join(dataDir, 'Self-test.sok')
        await writeFile(file, LEVEL.join('\n'))
        openFile(file)
        await until(async () => (await addedPacks(store)).length > 0)
        await awaitBoard(0)
      },
    },
    {
      name: 'The level is solved with the keys, and the solution saved',
      async run({ store, pressKey, awaitBoard, until }) {
        for (const [index, key] of KEYS.entries()) {
          pressKey(key)
          await awaitBoard(index + 1)
        }
        await until(() => hasSolution(store))
      },
    },
  ],
  afterReopening: [
    {
      name: 'The store opens again, with the solution in it',
      async run(store) {
        if (!(await hasSolution(store))) throw new Error('The solution is not there.')
      },
    },
  ],
}

async function hasSolution(store: Store): Promise<boolean> {
  const [pack] = await addedPacks(store)
  for await (const [level] of pagesOfPack(store, pack.uuid))
    return level.solutions.some(({ lurd }) => lurd === SOLUTION)
  return false
}
