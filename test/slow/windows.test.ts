// The command line on Windows' Node, and our part of the installer, under wine. No window is tried.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { databaseFile } from '../../src-main/store/data-folder'
import { ROOT } from '../support/app'
import { CLI, jsonLines } from '../support/cli'
import { fillPage } from '../support/damage'
import { corridorPack } from '../support/sample-data'
import { scratchFolder } from '../support/scratch'
import { compileNsis, startWine, windowsPath } from '../support/wine'

const SET_UP_LIMIT_MS = 20 * 60_000
const HELD = 'Another program, such as a virus scanner, is holding'

describe.runIf(process.platform === 'linux' && process.arch === 'x64')('on Windows', () => {
  let wine: Awaited<ReturnType<typeof startWine>>
  beforeAll(async () => void (wine = await startWine()), SET_UP_LIMIT_MS)
  afterAll(() => wine?.stop())

  /** A working folder with an awkward name, two packs in it, and a data folder. */
  function computer() {
    const folder = join(scratchFolder(), 'Zoë [倉庫番]')
    const path = (name: string) => join(folder, name)
    mkdirSync(folder)
    writeFileSync(path('première.sok'), corridorPack('Solved', [3, 4]))
    writeFileSync(path('SECOND.SOK'), corridorPack('Unsolved', [5], { solved: false }))
    const quadrille = (...args: string[]) =>
      wine.run([wine.node, windowsPath(CLI), ...args, '--data-dir', 'data'], folder)
    const json = async (...args: string[]) => jsonLines(await quadrille(...args, '--json'))
    const solved = async () => (await json('solutions')).map(({ bestMoves }) => bestMoves.lurd)
    const leftovers = () => readdirSync(folder).filter((name) => /\.(part|unfinished)/.test(name))
    return { path, quadrille, json, solved, leftovers, database: databaseFile(path('data')) }
  }

  test('import with a wildcard, solve, export, backup and merge work', async () => {
    const [one, other] = [computer(), computer()]
    expect((await one.json('import', '*.sok')).map(({ title }) => title)).toEqual(['Solved', 'Unsolved'])
    expect(await one.quadrille('import', '*.xsb')).toMatchObject({ code: 1, stderr: expect.stringContaining('*.xsb') })
    expect(await one.json('solve', 'SECOND.SOK', '--threads', '2')).toMatchObject([{ lurd: 'RRRRR' }])
    expect(await one.json('export', 'out.sok')).toMatchObject([{ packs: 2 }])
    expect(readFileSync(one.path('out.sok'), 'utf8')).toContain('RRRR')
    await one.json('backup', 'all.quadrille-backup')
    expect(await other.json('merge', windowsPath(one.path('all.quadrille-backup')))).toMatchObject([{ packs: 2 }])
    expect(await other.solved()).toEqual(['RRR', 'RRRR'])
  })

  test('a damaged database is repaired, but not while it is held', async () => {
    const { quadrille, json, solved, database, path } = computer()
    await json('import', 'première.sok')
    fillPage(1, 0xff)(database)
    const damaged = readFileSync(database)

    const release = await wine.hold(database, 'reading and writing')
    const { stderr, stdout } = await quadrille('packs')
    expect(stderr).toContain(`${HELD} ${windowsPath(database)}.`)
    expect(stdout, 'the backup is shown meanwhile').toContain('Solved')
    expect([readFileSync(database).equals(damaged), readdirSync(path('data/damaged'))]).toEqual([true, []])

    await release()
    expect((await quadrille('packs')).stderr).toContain('Your saved data was damaged')
    expect(await solved()).toEqual(['RRR', 'RRRR'])
  })

  describe.each(['export', 'backup'])('%s over a file', (command) => {
    async function afterFirstWrite() {
      const here = computer()
      await here.json('import', 'première.sok')
      await here.json(command, 'out')
      await here.json('import', 'SECOND.SOK')
      return { ...here, file: here.path('out'), before: readFileSync(here.path('out')) }
    }

    test('that stays held names the cause, and changes nothing', async () => {
      const { quadrille, leftovers, file, before } = await afterFirstWrite()
      for (const sharing of ['nothing', 'reading and writing'] as const) {
        const release = await wine.hold(file, sharing)
        const { code, stderr } = await quadrille(command, 'out')
        await release()
        expect([code, stderr], sharing).toEqual([1, expect.stringContaining(`${HELD} ${windowsPath(file)}.`)])
        expect([readFileSync(file).equals(before), leftovers()]).toEqual([true, []])
      }
    })

    test('that is held briefly waits for it', async () => {
      const { json, leftovers, file, before } = await afterFirstWrite()
      const release = await wine.hold(file, 'reading')
      const written = json(command, 'out')
      await expect.poll(leftovers, { interval: 10, timeout: 60_000 }).not.toEqual([])
      await setTimeout(300)
      await Promise.all([release(), written])
      expect([readFileSync(file).equals(before), leftovers()]).toEqual([false, []])
    })
  })

  test('import, merge and opening the store name a held file too', async () => {
    const { quadrille, json, path, database } = computer()
    await json('backup', 'all')
    for (const [file, sharing, ...args] of [
      [path('SECOND.SOK'), 'nothing', 'import', 'SECOND.SOK'],
      [path('all'), 'nothing', 'merge', 'all'],
      [database, 'nothing', 'packs'],
      [database, 'reading', 'import', 'SECOND.SOK'],
    ] as const) {
      const release = await wine.hold(file, sharing)
      const { code, stderr } = await quadrille(...args)
      await release()
      expect([code, stderr], args.join(' ')).toEqual([1, expect.stringContaining(`${HELD} ${windowsPath(file)}.`)])
      expect(stderr).not.toMatch(/read-only|EBUSY|EPERM/)
    }
  })

  test('uninstalling takes back the file types and the updater’s folder, and leaves other programs’ entries', async () => {
    const extensions = ['sok', 'xsb', 'slc']
    const forEach = (macro: (ext: string) => string) => extensions.map((ext) => `!insertmacro ${macro(ext)}`).join('\n')
    // The steps of electron-builder's script that concern ours, in its order.
    async function runSteps(steps: string) {
      const program = await compileNsis(`
        !include "${ROOT}node_modules/app-builder-lib/templates/nsis/include/FileAssociation.nsh"
        !include "${ROOT}resources/windows/installer.nsh"
        Var appExe
        Var installMode
        Section
          StrCpy $appExe "C:\\My Games\\Quadrille.exe"
          StrCpy $installMode CurrentUser
          CreateDirectory "$LOCALAPPDATA\\quadrille-updater"
          ${steps}
        SectionEnd`)
      expect(await wine.run([program])).toMatchObject({ code: 0 })
      const names = readdirSync(join(wine.prefix, 'drive_c/users'))
      expect(
        names.filter((name) => existsSync(join(wine.prefix, 'drive_c/users', name, 'AppData/Local/quadrille-updater'))),
      ).toEqual([])
      return (await wine.run(['reg', 'query', 'HKCU\\Software\\Classes', '/s'])).stdout
    }

    const installed = await runSteps(`
      WriteRegStr HKCU "Software\\Classes\\.xsb\\OpenWithProgids" "Other.xsb" ""
      ${forEach((ext) => `APP_ASSOCIATE ${ext} Quadrille.${ext} Levels $appExe,0 Open $appExe`)}
      !insertmacro customInstall`)
    expect(installed).toContain('"C:\\My Games\\Quadrille.exe" "%1"')
    const left = await runSteps(`
      WriteRegStr HKCU "Software\\Classes\\.slc" "" "Other.slc"
      !insertmacro customUnInstall
      ${forEach((ext) => `APP_UNASSOCIATE ${ext} Quadrille.${ext}`)}`)
    expect(left).not.toMatch(/Quadrille|\.sok/)
    expect(left.match(/Other\.\w+/g)).toEqual(['Other.slc', 'Other.xsb'])
  })
})
