// Uses the real app until every table has rows, and keeps the database as the fixture of the current format:
// node scripts/run-ts.js scripts/make-format-fixture.ts
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { MIGRATIONS } from '../src-main/store/migrations'
import { answerSaveDialog, launchApp, ROOT } from '../test/support/app'
import { request } from '../test/support/requests'
import { corridorPack } from '../test/support/sample-data'
import { scratchFolder } from '../test/support/scratch'

const file = join(ROOT, `test/fixtures/formats/${MIGRATIONS.length}.db`)
if (existsSync(file)) throw new Error(`${file} is there already, and a released format's fixture must not change.`)
mkdirSync(dirname(file), { recursive: true })

const { app, page, close } = await launchApp()
await page.getByRole('button', { name: 'Sokoban', exact: true }).waitFor()

const { packs } = await request(page, 'imports.start', { text: corridorPack('Fixture', [11, 12, 13]) })
for (const [index, lurd] of ['RlrRRRRRRRRRR', 'RRR'].entries()) {
  const { view } = await request(page, 'levelPlay.open', {
    source: { place: { pack: packs[0].uuid, number: index + 1 } },
  })
  await request(page, 'session.move', { session: view.state.session, moves: [...lurd] })
  if (index === 1) await request(page, 'snapshots.save', { session: view.state.session, name: 'Three along' })
}
const [played] = await request(page, 'levels.cards', [
  (await request(page, 'levels.search', { pack: packs[0].uuid }))[0],
])
while (!(await request(page, 'pars.standing', played!.key!)).par) await page.waitForTimeout(50)
await request(page, 'marks.toggleFavourite', played!.key!)
await request(page, 'marks.setTags', { key: played!.key!, tags: ['straight'] })
await request(page, 'packs.setGroup', { packs: [packs[0].uuid], group: 'Corridors' })
await answerSaveDialog(app, join(scratchFolder(), 'improved.sok'))
await request(page, 'solutions.exportImproved', { whose: 'mine' })

const DEALT = [
  { game: 'samegame', text: '3x2c3s2:1,1,2,3,3,2', moves: ['0,0', '2,0', '0,1'] },
  { game: 'gripple', text: 'RYBGYBGBGRGRBYYR', moves: ['1+', '5-'] },
  { game: 'atoms', text: '8x8p2', moves: ['0,0'] },
]
for (const { game, text, moves } of DEALT) {
  const { session } = (await request(page, 'games.resume', { game })).state
  await request(page, 'games.enterId', { session, text })
  await request(page, 'session.move', { session, moves })
  if (game !== 'gripple') continue
  await request(page, 'coach.winnability', { session })
  await request(page, 'review.open', { session, goal: 'solve' })
  while ((await request(page, 'practice.overview')).due.length === 0) await page.waitForTimeout(50)
}

const daily = await request(page, 'puzzles.open', { key: 'daily:gripple:2026-01-05' })
await request(page, 'session.move', { session: daily.view.state.session, moves: daily.puzzle.solution! })

const listed = { game: 'samegame', id: '3x2c3s2:1,1,2,3,3,2' }
await request(page, 'imports.start', { text: `Title: Fixture boards\n${listed.id}` })
await request(page, 'targets.want', [listed])
while (!(await request(page, 'targets.record', listed)).engine) await page.waitForTimeout(50)

const bytes = new Uint8Array(readFileSync(join(ROOT, 'resources/icons/window.png')))
await request(page, 'skins.keep', { name: 'Icon', bytes, layout: { columns: 4, cutX: 50, cutY: 50, facing: false } })
await request(page, 'app.saveSetting', { name: 'theme', value: 'dark' })

await answerSaveDialog(app, file)
await request(page, 'backups.backUp')
await close()
