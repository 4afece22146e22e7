import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { t } from '@shared/messages'
import { inlineJobs } from '../../../../test/support/inline-jobs'
import { memoryStore } from '../../../../test/support/memory-store'
import { corridorPack } from '../../../../test/support/sample-data'
import { scratchFolder } from '../../../../test/support/scratch'
import { importPacks } from '../import'

const ID = '3x2c3s2:1,1,2,3,3,2'

async function imported(content: string | Buffer, store = memoryStore()) {
  const file = join(scratchFolder(), 'Spring.txt')
  writeFileSync(file, content)
  return importPacks(store, inlineJobs(), { paths: [file] })
}

test.each(['utf8', 'utf16le'] as const)('a file of IDs in %s with a BOM becomes a set', async (encoding) => {
  const store = memoryStore()
  const report = await imported(Buffer.from(`\ufeffCafé: ${ID}\r\n`, encoding), store)
  expect(report).toMatchObject({ packs: [], faults: [], sets: [{ title: 'Spring', boards: 1, problemCount: 0 }] })
  expect((await store.boardSets.get(report.sets[0].uuid)).boards).toEqual([{ id: ID, title: 'Café' }])
})

test('a comment boxed in with # is no level, and an ID in the notes of a pack is no set', async () => {
  expect(await imported(`########\n#      #\n########\n${ID}\n`)).toMatchObject({ packs: [], sets: [{ boards: 1 }] })
  expect(await imported(`${corridorPack('Pack', [2])}\nLike ${ID}\n`)).toMatchObject({ packs: [{}], sets: [] })
})

test('a file whose IDs are all bad says what is wrong with them', async () => {
  const { faults } = await imported('\n3x2c3s2:1,1')
  expect(t(faults[0].message)).toMatch(/^No line holds a board that can be played\. Line 2: /)
})

test('a file that is neither a pack nor a list says what each looks like', async () => {
  const { faults } = await imported('Title,Game ID\n')
  expect(t(faults[0].message)).toMatch(/No Sokoban level.*Same Game ID/)
})
