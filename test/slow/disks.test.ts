import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { databaseFile } from '../../src-main/store/data-folder'
import { openLocalStore } from '../../src-main/store/open'
import { answerMessageBox, closeApps, launchApp, readClipboard, type RunningApp } from '../support/app'
import { jsonLines, runCli } from '../support/cli'
import { boardSettled, openGame } from '../support/play'
import { contentsOf, corridorPack } from '../support/sample-data'
import { scratchFile, scratchFolder } from '../support/scratch'

/** Real faults need a small disk of our own, which only root on Linux can mount. */
const canMount = process.platform === 'linux' && spawnSync('unshare', ['--mount', 'true']).status === 0

function smallDisk() {
  const disk = scratchFolder()
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=32m', 'tmpfs', disk])
  onTestFinished(() => closeApps().finally(() => execFileSync('umount', ['--lazy', disk])))
  const dataDir = join(disk, 'data')
  const filler = join(disk, 'filler')
  return {
    disk,
    dataDir,
    fill: () => expect(() => writeFileSync(filler, Buffer.alloc(33 * 2 ** 20))).toThrow('ENOSPC'),
    protect: () => execFileSync('mount', ['-o', 'remount,ro', disk]),
    mend() {
      execFileSync('mount', ['-o', 'remount,rw', disk])
      rmSync(filler, { force: true })
    },
  }
}

/** Closing the app with work unsaved asks a question, which would otherwise wait for ever. */
async function launchOn(dataDir: string, args: string[] = []) {
  const running = await launchApp({ dataDir, args })
  await answerMessageBox(running.app, 'Quit anyway')
  return running
}

/** A data folder on a disk of its own, in which a five-push level was opened last. */
async function preparedDisk() {
  const disk = smallDisk()
  const args = [scratchFile('a.sok', corridorPack('A', [5], { solved: false }))]
  const running = await launchOn(disk.dataDir, args)
  await boardSettled(running.page)
  return { ...disk, running }
}

const importInto = async (dataDir: string, length: number) =>
  jsonLines(
    await runCli([
      'import',
      scratchFile('a.sok', corridorPack(`${length}`, [length])),
      '--json',
      '--data-dir',
      dataDir,
    ]),
  )

async function solveUnsaved({ app, page }: RunningApp, cause: string) {
  await page.keyboard.type('ddddd')
  await page.getByText(new RegExp(`solution could not be saved.*${cause}`)).waitFor()
  await boardSettled(page, { status: 'won' })
  expect(await page.getByText(/Saved\./).count()).toBe(0)
  await page.keyboard.press('ControlOrMeta+j')
  await expect.poll(() => readClipboard(app)).toBe('RRRRR')
}

const solvedIn = async (dataDir: string) =>
  jsonLines(await runCli(['solutions', '--json', '--data-dir', dataDir])).length

describe.runIf(canMount)('a disk', () => {
  test.each(['fill', 'protect'] as const)(
    'after %s is backed up to another, with what its log holds',
    async (fault) => {
      const [disk, live] = [smallDisk(), scratchFolder()]
      await importInto(live, 3)
      // While this is open, the second import stays in the log.
      const holder = openLocalStore(live)
      await importInto(live, 4)
      mkdirSync(disk.dataDir)
      execFileSync('cp', [databaseFile(live), `${databaseFile(live)}-wal`, disk.dataDir])
      holder.close()
      disk[fault]()

      const file = join(scratchFolder(), 'copy')
      expect(await runCli(['backup', file, '--data-dir', disk.dataDir])).toMatchObject({ code: 0 })
      expect(contentsOf(file).solutions).toHaveLength(2)
    },
  )

  test.each(['backup', 'export'])('that is too full for %s is the one blamed, and keeps no part', async (command) => {
    const [{ disk, fill }, dataDir] = [smallDisk(), scratchFolder()]
    await importInto(dataDir, 3)
    fill()
    expect(await runCli([command, join(disk, 'copy'), '--data-dir', dataDir])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`Cannot save in ${disk}: the disk is full.`),
    })
    expect(readdirSync(disk)).toEqual(['filler'])
  })

  test.each(['fill', 'protect'] as const)('that takes no repair after %s shows the backup meanwhile', async (fault) => {
    const disk = smallDisk()
    await importInto(disk.dataDir, 3)
    writeFileSync(databaseFile(disk.dataDir), 'Not a database. '.repeat(500))
    disk[fault]()

    const { store, notices, close } = openLocalStore(disk.dataDir)
    expect(await store.packs.list()).toMatchObject([{ title: '3' }])
    await expect(store.settings.set('theme', 'dark')).rejects.toThrow('Cannot save')
    disk.mend()
    await store.settings.set('theme', 'dark')
    close()
    expect(notices).toEqual([expect.stringContaining('cannot be repaired yet'), expect.stringContaining('restored')])
  })

  test('that fills up during play is reported, and the solution can be copied, and is saved once there is room', async () => {
    const { running, dataDir, fill, mend } = await preparedDisk()
    fill()
    await solveUnsaved(running, 'the disk is full')
    mend()
    await expect.poll(() => solvedIn(dataDir), { timeout: 60_000 }).toBe(1)
  })

  test('that is still full at quitting makes the app ask, and quitting anyway leaves the earlier data', async () => {
    const { running, dataDir, fill, mend } = await preparedDisk()
    fill()
    await solveUnsaved(running, 'the disk is full')
    const asked = await answerMessageBox(running.app, 'Keep Quadrille open')
    await running.app.evaluate(({ app }) => app.quit())
    await expect.poll(asked).toEqual(['A solution is not saved yet'])

    await answerMessageBox(running.app, 'Quit anyway')
    await running.close()
    mend()
    expect(jsonLines(await runCli(['packs', '--json', '--data-dir', dataDir]))).toMatchObject([
      { title: 'A', solved: 0 },
    ])
  })

  test.each([
    { fault: 'fill', cause: 'the disk is full' },
    { fault: 'protect', cause: 'read-only' },
  ] as const)('that is unwritable from the start still lets the player play: $cause', async ({ fault, cause }) => {
    const disk = await preparedDisk()
    const { dataDir } = disk
    await disk.running.close()
    disk[fault]()

    expect(jsonLines(await runCli(['packs', '--json', '--data-dir', dataDir]))).toMatchObject([{ title: 'A' }])
    const refused = await runCli(['import', scratchFile('b.sok', corridorPack('B', [7])), '--data-dir', dataDir])
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) })

    const running = await launchOn(dataDir)
    await running.page.getByRole('dialog').getByText(cause).waitFor()
    await running.page.keyboard.press('Enter')
    await openGame(running.page, 'Sokoban')
    await solveUnsaved(running, cause)
    disk.mend()
    await expect.poll(() => solvedIn(dataDir), { timeout: 60_000 }).toBe(1)
  })
})
