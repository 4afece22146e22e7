import { beforeEach, expect, test } from 'vitest'
import { inlineJobs } from '../../../test/support/inline-jobs'
import { memoryStore } from '../../../test/support/memory-store'
import { corridor, sokText } from '../../../test/support/packs'
import { importPacks } from './import'
import { Library } from './library'

const ROOM = ['#######', '#     #', '#     #', '#@$ . #', '#     #', '#######']
const MIRRORED = ROOM.map((row) => [...row].reverse().join(''))
const BROKEN = ['####', '#@$#', '####']
const FEW_MOVES = 'drUluRRurD'
const FEW_PUSHES = `${'ud'.repeat(10)}RR`

let store, library, pack, copies

beforeEach(async () => {
  store = memoryStore()
  library = new Library(store)
  const add = async (text) => (await importPacks(store, inlineJobs(), { text })).packs[0].uuid
  pack = await add(
    sokText('Main', [
      { rows: ROOM, title: 'Déjà vu' },
      { rows: BROKEN },
      { rows: corridor(1), games: ['R'] },
      { rows: corridor(12), title: '100%' },
    ]),
  )
  copies = await add(`Author: Ann\n${sokText('Copies', [{ rows: MIRRORED }])}`)
})

const level = (number) => library.levels.get({ pack, number })
const play = async (number, lurd, origin = 'played') => library.solutions.add(await level(number), lurd, { origin })

async function levelsFound(filter) {
  const cards = await store.levelCards.cards([...(await store.catalogue.search(filter))])
  return cards.map(({ packTitle, number }) => `${packTitle} ${number}`)
}

async function solvedFound(choices) {
  const filter = { whose: 'unhidden', order: 'pack', ...choices }
  return store.solutionSearch.cards([...(await store.solutionSearch.search(filter))], filter)
}

test('best moves and best pushes are kept apart, and each new one is reported', async () => {
  expect(await play(1, FEW_MOVES)).toMatchObject({ first: true, newBestMoves: true, newBestPushes: true })
  expect(await play(1, FEW_PUSHES)).toMatchObject({ first: false, newBestMoves: false, newBestPushes: true })
  expect(await play(1, FEW_PUSHES)).toMatchObject({ added: false, newBestPushes: false })
  expect((await level(1)).bests.mine).toMatchObject({
    moves: { moves: 10, pushes: 4 },
    pushes: { moves: 22, pushes: 2 },
  })
})

test('the solver’s solution is not the player’s until they play it', async () => {
  expect((await play(1, 'RR', 'solver')).bests).toMatchObject({ mine: undefined, any: { moves: { origin: 'solver' } } })
  expect(await play(1, 'RR')).toMatchObject({ added: false, first: true, solution: { origin: 'played', mine: true } })
  expect((await play(1, 'RR', 'optimiser')).solution).toMatchObject({ origin: 'played', mine: true })
})

test('moves that do not solve the level are refused', async () => {
  await expect(play(1, 'R')).rejects.toThrow('do not solve')
  await expect(play(1, 'l')).rejects.toThrow('wall')
  await expect(level(2)).rejects.toThrow('Level 2 cannot be played')
})

test('neighbours skip broken levels, and unsolved ones go round', async () => {
  const step = async (number, ...how) => (await library.levels.neighbour({ pack, number }, ...how))?.number
  await play(3, 'R')
  expect([
    await step(1, 1),
    await step(4, 1),
    await step(1, 1, true),
    await step(4, 1, true),
    await step(1, -1, true),
  ]).toEqual([3, undefined, 4, 1, 4])
})

test('a removed pack’s solutions can still be found and replayed', async () => {
  const { solution } = await play(1, FEW_MOVES)
  await store.packs.rename(pack, 'Renamed')
  await store.packs.remove(pack)
  expect(await solvedFound({})).toMatchObject([{ place: { pack: copies, number: 1 }, rows: MIRRORED }])
  expect((await library.solutions.recording(solution.id, { rows: MIRRORED, title: '' })).lurd).toBe('dlUruLLulD')
  await store.packs.remove(copies)
  expect(await solvedFound({ text: 'copies' })).toMatchObject([{ place: undefined, title: 'Copies 1', author: 'Ann' }])
  expect(await library.solutions.recording(solution.id)).toMatchObject({
    lurd: 'dlUruLLulD',
    level: { rows: MIRRORED },
  })
})

test('snapshots turn to fit each copy', async () => {
  const uuid = await library.snapshots.add(await level(1), { name: 'A', lurd: '[rr]Lu', ply: 3, reverse: true })
  await library.snapshots.rename(uuid, 'B')
  expect(await library.snapshots.list({ rows: MIRRORED, title: '' })).toMatchObject([
    { name: 'B', lurd: '[ll]Ru', ply: 3, reverse: true },
  ])
  await library.snapshots.remove(uuid)
  expect(await library.snapshots.list(await level(1))).toEqual([])
})

test('only the player’s own packs take changes', async () => {
  const places = []
  for (const length of [1, 2, 3, 2])
    places.push(await library.levels.addOwn('Mine', { rows: corridor(length), title: `L${length}` }))
  expect(places.map(({ number }) => number)).toEqual([1, 2, 3, 2])
  await library.levels.replaceOwn(places[2], { rows: corridor(4), title: 'L4' })
  await library.levels.removeOwn(places[0])
  expect(await library.levels.get(places[1])).toMatchObject({ title: 'L4', packLevels: 2 })
  await expect(library.levels.removeOwn({ pack, number: 1 })).rejects.toThrow('not in a pack of your own')
})

test('levels are found by words, progress, size, boxes and copies', async () => {
  await play(1, 'RR')
  expect(await levelsFound({ text: 'VU deja' })).toEqual(['Main 1'])
  expect(await levelsFound({ text: 'ann' })).toEqual(['Copies 1'])
  expect(await levelsFound({ text: '%' })).toEqual(['Main 4'])
  expect(await levelsFound({ text: "' OR 1=1 --" })).toEqual([])
  expect(await levelsFound({ solved: true })).toEqual(['Main 1', 'Copies 1'])
  expect(await levelsFound({ solved: false })).toEqual(['Main 3', 'Main 4'])
  expect(await levelsFound({ size: [11, 20], boxes: [1, 3] })).toEqual(['Main 4'])
  expect(await levelsFound({ boxes: [2, 3] })).toEqual([])
  await store.packs.reorder([copies])
  expect(await levelsFound({ duplicates: true })).toEqual(['Copies 1', 'Main 1'])
})

test('choosing a pack keeps what a search found in it', async () => {
  await play(1, 'RR')
  expect(await levelsFound({ text: 'main', pack })).toEqual(['Main 1', 'Main 2', 'Main 3', 'Main 4'])
  expect(await levelsFound({ text: 'main deja', pack })).toEqual(['Main 1'])
  expect(await levelsFound({ text: 'ann', pack: copies })).toEqual(['Copies 1'])
  expect(await levelsFound({ text: 'main', pack: copies })).toEqual([])
  expect(await solvedFound({ text: 'main', pack })).toMatchObject([{ packTitle: 'Main', number: 1 }])
  expect(await solvedFound({ text: 'copies ann', pack: copies })).toMatchObject([{ packTitle: 'Copies' }])
})

test('other people’s solutions stay hidden until asked for', async () => {
  await play(1, 'RR')
  await play(4, 'R'.repeat(12), 'solver')
  const numbers = async (choices) => (await solvedFound(choices)).map(({ number }) => number)
  expect(await numbers({})).toEqual([1, 4])
  expect(await numbers({ whose: 'mine' })).toEqual([1])
  expect(await numbers({ whose: 'engine' })).toEqual([4])
  expect(await numbers({ whose: 'others' })).toEqual([3])
  expect(await numbers({ whose: 'all', order: 'moves' })).toEqual([4, 1, 3])
  expect(await numbers({ whose: 'all', order: 'title' })).toEqual([4, 1, 3])
  expect(await solvedFound({ pack: copies })).toMatchObject([{ packTitle: 'Copies' }])
})
