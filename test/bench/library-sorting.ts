// The library benchmark's sorts and filters, on a library in which every level has a rating, a par and a solution.
import { LEVEL_SORTS, type LevelFilter } from '@shared/games/sokoban/library-search'
import { PAR_FILTERS } from '@shared/games/sokoban/par'
import { databaseFile } from '../../src-main/store/data-folder'
import { withDatabase } from '../../src-main/store/with-database'
import { launchApp, type RunningApp } from '../support/app'
import { runCli } from '../support/cli'
import { request } from '../support/requests'
import { scratchFolder } from '../support/scratch'
import { variedPack } from './large-packs'
import { report } from './report'
import { roundTrip } from './round-trip'

const LEVELS = 100_000
const FLOOR_MS = 200
const SMALL_PACKS = 200

const FILTERS: Record<string, LevelFilter> = {
  nothing: {},
  'a word': { text: '77' },
  'a tag': { text: '#tight' },
  favourites: { favourites: true },
  solved: { solved: true },
  unsolved: { solved: false },
  ...Object.fromEntries(PAR_FILTERS.map((par) => [`par: ${par}`, { par }])),
  size: { size: [11, 50] },
  boxes: { boxes: [4, 30] },
  duplicates: { duplicates: true },
}

/** Only the rows matter here, so they are made up from each level's key and not searched for. Titles are shuffled. */
const FILL = `
  CREATE TEMP VIEW drawn AS SELECT DISTINCT key, unicode(key) * unicode(substr(key, 2)) + unicode(substr(key, 3)) AS n
  FROM levels WHERE key IS NOT NULL;
  UPDATE levels SET title = 'Level ' || (number * 7919 % ${LEVELS});
  INSERT OR IGNORE INTO rooms SELECT key, orientation, '', number, title, author, board FROM levels WHERE key IS NOT NULL;
  INSERT INTO solutions (id, key, moves, pushes, origin, mine, created_at, title, notes, lurd)
  SELECT key, key, 100 + n % 401, 30 + n % 53, 'played', 1, 1700000000000 + abs(random() % 50000000000), '', '', 'R' FROM drawn;
  INSERT INTO pars SELECT key, 100, 30, 1, 1, 1, 1, 1, 1 FROM drawn;
  INSERT INTO ratings SELECT key, 1 + n % 100 FROM drawn;
  INSERT INTO level_marks SELECT key, 1, 'tight' FROM drawn WHERE n % 10 = 0`

const SPLIT = `
  WITH RECURSIVE parts (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM parts WHERE n + 1 < ${SMALL_PACKS})
  INSERT INTO packs (uuid, kind, title, source_title, author, notes, position, changed_at)
  SELECT 'part ' || n, 'imported', 'Part ' || n, '', '', '', 100 + n, 0 FROM parts;
  UPDATE levels SET pack = 'part ' || (number % ${SMALL_PACKS}), number = 1 + (number - 1) / ${SMALL_PACKS}
  WHERE pack NOT LIKE 'built-in:%'`

/** With `--cpu`, for a busy machine, the main process's computing time stands in for the round trip. */
async function timed({ app, page }: RunningApp, name: string, input?: object): Promise<number> {
  const computed = (): Promise<number> =>
    app.evaluate(() => Object.values(process.cpuUsage()).reduce((a, b) => a + b) / 1000)
  const before = await computed()
  const ms = await roundTrip(page, name, input)
  return process.argv.includes('--cpu') ? (await computed()) - before : ms
}

async function measureScope(running: RunningApp, scope: string, pack?: string): Promise<void> {
  const reportSlowest = (name: string, times: number[]): void =>
    report({ name: `${scope}: ${name}`, value: Math.max(...times), unit: 'ms', atMost: FLOOR_MS })
  for (const by of LEVEL_SORTS) {
    const times = []
    for (const descending of [false, true])
      times.push(await timed(running, 'levels.search', { pack, order: { by, descending } }))
    reportSlowest(`sort by ${by}, the slower way`, times)
  }
  for (const [name, filter] of Object.entries(FILTERS)) {
    const times = [await timed(running, 'levels.totals', { ...filter, pack })]
    for (const by of LEVEL_SORTS)
      times.push(await timed(running, 'levels.search', { ...filter, pack, order: { by, descending: false } }))
    reportSlowest(`filter by ${name}, in its slowest order or totals`, times)
  }
}

async function withLibrary(
  dataDir: string,
  change: string,
  measure: (running: RunningApp) => Promise<void>,
): Promise<void> {
  withDatabase(databaseFile(dataDir), (db) => db.exec(`BEGIN; ${change}; COMMIT`))
  const running = await launchApp({ dataDir })
  try {
    await request(running.page, 'pars.setSearching', false)
    report({
      name: 'the first listing, before anything is read ahead',
      value: await timed(running, 'levels.search', {}),
      unit: 'ms',
    })
    await measure(running)
  } finally {
    await running.close()
  }
}

export async function measureSorting(): Promise<void> {
  const dataDir = scratchFolder()
  await runCli(['import', variedPack(LEVELS), '--data-dir', dataDir])
  await withLibrary(dataDir, FILL, async (running) => {
    const { uuid } = (await request(running.page, 'packs.list')).find(({ levels }) => levels === LEVELS)
    await measureScope(running, 'one pack of 100,000', uuid)
  })
  await withLibrary(dataDir, SPLIT, async (running) => {
    await measureScope(running, `100,000 in ${SMALL_PACKS} packs`)
    report({ name: 'suggest a level', value: await timed(running, 'levels.suggest', {}), unit: 'ms', atMost: FLOOR_MS })
  })
}
