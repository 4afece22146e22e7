import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { buffer } from 'node:stream/consumers'
import { beforeEach, expect, test } from 'vitest'
import yazl from 'yazl'
import { msg, t } from '@shared/messages'
import { inlineJobs } from '../../../test/support/inline-jobs'
import { memoryStore } from '../../../test/support/memory-store'
import { corridor, sokText } from '../../../test/support/packs'
import { scratchFile, scratchFolder } from '../../../test/support/scratch'
import { installBuiltInPacks } from './built-in'
import { addedPacks } from './contents'
import { exportPacks, fileNameOf } from './export'
import { importPacks } from './import'
import { Library } from './library'

let store
beforeEach(() => void (store = memoryStore()))

const importPaths = (paths, options = {}) => importPacks(store, inlineJobs(), { paths }, options)
const importText = (text, options = {}) => importPaths([scratchFile('pack.sok', text)], options)
const packOf = (title, lengths) =>
  sokText(
    title,
    lengths.map((length) => ({ rows: corridor(length) })),
  )
const progress = async () =>
  (await store.packs.list()).map(({ title, levels, solved, solvedByPlayer }) => [title, levels, solved, solvedByPlayer])

function zipOf(files) {
  const zip = new yazl.ZipFile()
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name)
  zip.end()
  return buffer(zip.outputStream)
}

test('importing twice adds nothing', async () => {
  const text = sokText('Pack', [{ rows: corridor(2), games: ['RR', 'R'] }])
  expect((await importText(text)).packs).toMatchObject([{ outcome: 'added', newSolutions: 1, newSnapshots: 1 }])
  expect(await importText(text)).toMatchObject({
    unclaimed: [],
    packs: [{ outcome: 'unchanged', newSolutions: 0, newSnapshots: 0 }],
  })
  expect(await progress()).toEqual([['Pack', 1, 1, 0]])
})

test('solutions count as the player’s when imported or claimed as such', async () => {
  const { unclaimed } = await importText(sokText('Claimed', [{ rows: corridor(1), games: ['R'] }]))
  await store.solutions.setMine(unclaimed, true)
  const later = sokText('Later', [{ rows: corridor(2), games: ['RR'] }])
  await importText(later)
  await importText(later, { mine: true })
  await importText(later)
  expect(await progress()).toEqual([
    ['Claimed', 1, 1, 1],
    ['Later', 1, 1, 1],
  ])
})

test('the player can claim moves that the solver or another file had first', async () => {
  await new Library(store).solutions.add({ rows: corridor(1), title: '' }, 'R', { origin: 'solver' })
  await importText(sokText('Theirs', [{ rows: corridor(2), games: ['RR'] }]))
  const own = sokText(
    'Mine',
    [1, 2].map((pushes) => ({ rows: corridor(pushes), games: ['R'.repeat(pushes)] })),
  )
  await store.solutions.setMine((await importText(own)).unclaimed, true)
  expect(await progress()).toContainEqual(['Mine', 2, 2, 2])
})

test('a new edition keeps its progress and the player’s name for it', async () => {
  const [{ uuid }] = (await importText(packOf('Pack', [1, 2, 3]))).packs
  await new Library(store).solutions.add({ rows: corridor(2), title: '' }, 'RR', { origin: 'played' })
  await store.packs.rename(uuid, 'Renamed')
  expect((await importText(packOf('Pack', [2, 9, 8, 7, 3]))).packs).toMatchObject([{ uuid, outcome: 'updated' }])
  expect(await progress()).toEqual([['Renamed', 6, 1, 1]])
})

test('a namesake is another pack, and an excerpt only brings its solutions', async () => {
  await importText(packOf('Pack', [1, 2, 3]))
  await importText(packOf('Pack', [3, 4, 5, 6]))
  await importText(sokText('Pack', [{ rows: corridor(1), games: ['R'] }]))
  expect(await progress()).toEqual([
    ['Pack', 3, 1, 0],
    ['Pack', 4, 0, 0],
  ])
})

test('a folder tree is read in order, and no bad file costs the rest', async () => {
  const folder = scratchFolder()
  mkdirSync(join(folder, 'sub'))
  symlinkSync(folder, join(folder, 'sub', 'loop'), 'junction')
  const files = {
    '10.xsb': corridor(1).join('\n'),
    '2.TXT': `${corridor(2).join('\n')}\n\nOpen\n####\n#@$.\n####`,
    'bad.zip': 'PK\x03\x04 cut off',
    'picture.png': corridor(3).join('\n'),
    'readme.txt': 'Enjoy!',
    'sub/more.zip': await zipOf({ '__MACOSX/._a.sok': 'x', 'in/a.sok': packOf('Zipped', [4]), 'notes.txt': 'Hi' }),
  }
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  const { packs, faults } = await importPaths([folder, join(folder, 'missing.sok')])
  expect(packs.map(({ title }) => title)).toEqual(['2', '10', 'Zipped'])
  expect(packs[0].problems).toEqual([
    { line: 6, message: msg('import.levelBroken', { number: 2, title: '"Open"', problem: msg('formats.wallGap') }) },
  ])
  expect(faults.map(({ message, harmless }) => [t(message).slice(0, 16), harmless])).toEqual([
    ['The zip archive ', false],
    ['No Sokoban level', true],
    ['No Sokoban level', true],
    ['There is no such', false],
  ])
})

test('the size limit holds after unzipping, even if the archive lies', async () => {
  const honest = await zipOf({ 'big.sok': Buffer.alloc(64 * 2 ** 20 + 1, ' '), 'small.sok': packOf('Small', [1]) })
  const lying = Buffer.from(honest)
  lying.writeUInt32LE(100, lying.indexOf('PK\x01\x02') + 24)
  const { packs, faults } = await importPaths([scratchFile('honest.zip', honest), scratchFile('lying.zip', lying)])
  expect(faults.map(({ message }) => t(message))).toEqual([
    expect.stringContaining('64 MB once unzipped'),
    expect.stringContaining('damaged'),
  ])
  expect(packs).toHaveLength(2)
})

test('gzipped files are read in folders and archives, and named without either extension', async () => {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'Quay.xsb.gz'), gzipSync(corridor(1).join('\n')))
  writeFileSync(join(folder, 'b.zip'), await zipOf({ 'Pier.SOK.GZ': gzipSync(corridor(2).join('\n')) }))
  writeFileSync(join(folder, 'picture.png.gz'), gzipSync(corridor(3).join('\n')))
  expect(await importPaths([folder])).toMatchObject({ packs: [{ title: 'Pier' }, { title: 'Quay' }], faults: [] })
})

test.each([
  ['64 MB once unzipped', () => Buffer.concat(Array(1000).fill(gzipSync(Buffer.alloc(2 ** 20, ' '))))],
  ['gzipped file is damaged', () => gzipSync(packOf('Cut', [1])).subarray(0, -9)],
  ['Unpack this one first', () => gzipSync(gzipSync(packOf('Twice', [1])))],
  ['Unpack this one first', () => gzipSync(`${'a.sok'.padEnd(257, '\0')}ustar\0\n${packOf('Tar', [1])}`)],
])('a gzipped file is refused: %s', async (cause, make) => {
  const { packs, faults } = await importPaths([scratchFile('pack.gz', make())])
  expect([packs, faults.map(({ message }) => t(message))]).toEqual([[], [expect.stringContaining(cause)]])
})

test('cancelling keeps the packs stored so far', async () => {
  const stop = new AbortController()
  const paths = ['A', 'B', 'C'].map((title) => scratchFile('pack.sok', packOf(title, [1])))
  const report = await importPaths(paths, { signal: stop.signal, onProgress: ({ done }) => done === 1 && stop.abort() })
  expect(report.cancelled).toBe(true)
  expect(await progress()).toEqual([['A', 1, 0, 0]])
})

test('pasted levels gather in one pack, once each', async () => {
  for (const length of [1, 2, 1]) await importPacks(store, inlineJobs(), { text: corridor(length).join('\n') })
  expect(await store.packs.list()).toMatchObject([{ title: 'Pasted levels', kind: 'own', levels: 2 }])
})

test('an exported pack reimports the same, with its turned solutions, snapshots and dates', async () => {
  const mirrored = corridor(3).map((row) => [...row].reverse().join(''))
  await importText(
    sokText('<b>Pack</b>', [
      { rows: corridor(3), games: ['RRR', 'R*R', '[r]L'] },
      { rows: mirrored },
      { rows: ['####', '#@$#', '####'] },
    ]),
  )
  const [first, second] = ['first.sok', 'second.sok'].map((name) => join(scratchFolder(), name))
  await exportPacks(store, await addedPacks(store), first)
  expect(readFileSync(first, 'utf8')).toContain('\nLLL\n')
  expect((await importPaths([first])).packs).toMatchObject([{ outcome: 'unchanged', newSolutions: 0, newSnapshots: 0 }])
  store = memoryStore()
  await importPaths([first])
  await exportPacks(store, await addedPacks(store), second)
  expect(readFileSync(second, 'utf8')).toBe(readFileSync(first, 'utf8'))
})

test.each([
  ['Microban II', 'Microban II.sok'],
  ['../../etc/passwd', 'etc-passwd.sok'],
  ['CON', 'CON-.sok'],
  ['...', 'Pack.sok'],
  ['x'.repeat(59) + '😀 and more', `${'x'.repeat(59)}.sok`],
])('the pack %j is offered as %j', (title, name) => expect(fileNameOf(title)).toBe(name))

test('built-in packs come first, are all playable, and start unsolved', async () => {
  await importText(packOf('Earlier', [1]))
  await installBuiltInPacks(store)
  await installBuiltInPacks(store)
  const packs = await store.packs.list()
  expect([packs[0].uuid, packs.at(-1).title]).toEqual(['built-in:first-steps', 'Earlier'])
  for (const { levels, playable, solvedByPlayer } of packs) expect([playable, solvedByPlayer]).toEqual([levels, 0])
  expect(await addedPacks(store)).toHaveLength(1)
})
