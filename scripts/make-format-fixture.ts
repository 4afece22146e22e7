// Uses the real app until every table has rows, and keeps the database as the fixture of the current format:
// node scripts/run-ts.js scripts/make-format-fixture.ts
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { MIGRATIONS } from '../src-main/store/migrations'
import { answerSaveDialog, launchApp, ROOT } from '../test/support/app'
import { request } from '../test/support/requests'
import { corridorPack } from '../test/support/sample-data'

const file = join(ROOT, `test/fixtures/formats/${MIGRATIONS.length}.db`)
if (existsSync(file)) throw new Error(`${file} is there already, and a released format's fixture must not change.`)
mkdirSync(dirname(file), { recursive: true })

const { app, page, close } = await launchApp()
await page.getByRole('button', { name: 'Sokoban', exact: true }).waitFor()

const { packs } = await request(page, 'importPacks', { text: corridorPack('Fixture', [11, 12, 13]) })
for (const [index, lurd] of ['RlrRRRRRRRRRR', 'RRR'].entries()) {
  const { view } = await request(page, 'openLevel', { source: { place: { pack: packs[0].uuid, number: index + 1 } } })
  await request(page, 'move', { table: view.state.table, moves: [...lurd] })
  if (index === 1) await request(page, 'saveSnapshot', { table: view.state.table, name: 'Three along' })
}

const DEALT = [
  { game: 'samegame', text: '3x2c3s2:1,1,2,3,3,2', moves: ['0,0', '2,0', '0,1'] },
  { game: 'gripple', text: 'RYBGYBGBGRGRBYYR', moves: ['1+', '5-'] },
  { game: 'atoms', text: '8x8p2', moves: ['0,0'] },
]
for (const { game, text, moves } of DEALT) {
  const { table } = (await request(page, 'resumeGame', { game })).state
  await request(page, 'enterGameId', { table, text })
  await request(page, 'move', { table, moves })
  if (game === 'gripple') await request(page, 'checkLight', { table })
}

const bytes = new Uint8Array(readFileSync(join(ROOT, 'resources/icons/window.png')))
await request(page, 'keepSkin', { name: 'Icon', bytes, layout: { columns: 4, cutX: 50, cutY: 50, facing: false } })
await request(page, 'saveSetting', { name: 'theme', value: 'dark' })

await answerSaveDialog(app, file)
await request(page, 'backUpToFile')
await close()
