import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { IS_ROOT } from '../../scripts/setup/debian.js'
import { bareDebian, HOME } from '../support/bare-debian'
import { buildPackage } from '../support/programs'
import { corridorPack } from '../support/sample-data'

const SET_UP_LIMIT_MS = 30 * 60_000
const INSTALL = 'apt-get install -qq -y --no-install-recommends'

describe.runIf(IS_ROOT && existsSync('/usr/bin/apt-get'))('the deb, in a bare Debian 12 without recommends,', () => {
  let system: Awaited<ReturnType<typeof bareDebian>>

  beforeAll(async () => {
    const deb = await buildPackage('deb')
    system = await bareDebian()
    copyFileSync(deb, join(system.root, 'tmp/quadrille.deb'))
    await system.asRoot(`apt-get -qq update; ${INSTALL} /tmp/quadrille.deb`)
  }, SET_UP_LIMIT_MS)

  test('has an icon where desktops look, one SQLite binary, and nothing of the checkout', async () => {
    const files = (await system.asRoot('dpkg --listfiles quadrille')).split('\n')
    expect(files).toContain('/usr/share/icons/hicolor/scalable/apps/quadrille-app.svg')
    const script = `console.log(JSON.stringify(fs.readdirSync('/opt/Quadrille/resources/app.asar', { recursive: true })))`
    const packed = JSON.parse(await system.asPlayer(`ELECTRON_RUN_AS_NODE=1 quadrille-app -e "${script}"`))
    expect(packed.filter((path) => path.includes('/prebuilds/'))).toEqual([
      `node_modules/better-sqlite3/prebuilds/linux-${process.arch}.node`,
    ])
    const top = packed.filter((path) => !path.includes('/')).sort()
    expect(top).toEqual(['LICENSE', 'node_modules', 'out', 'package.json', 'resources'])
  })

  test('passes the self-test as an ordinary user, with the sandbox on', async () => {
    const report = await system.asPlayer('quadrille self-test')
    expect(report).toMatch(/^ok +The window opens, with the sandbox on$/m)
    expect(report).toMatch(/^ok +The store opens again/m)
    expect(existsSync(join(system.root, HOME, '.local/share/quadrille'))).toBe(false)
  })

  test('opens a .sok file by its type, in a page that the kernel confines', async () => {
    // GLib's opener is what the file managers of most desktops use.
    await system.asRoot(`${INSTALL} libglib2.0-bin desktop-file-utils`)
    writeFileSync(join(system.root, HOME, 'my pack.sok'), corridorPack('By type', [4]))
    const report = await system.asPlayer(`
      gio info --attributes=standard::content-type 'my pack.sok'
      quadrille packs
      gio open 'my pack.sok' >/dev/null 2>&1
      for attempt in $(seq 120); do quadrille packs | grep 'By type' && break; sleep 1; done
      # Of Chromium's child processes, the page's is the one with a compositor.
      for process in $(grep -la -e '--[t]ype=' /proc/[0-9]*/cmdline | xargs dirname); do
        if grep -qsx Compositor "$process"/task/*/comm; then grep Seccomp: "$process/status"; fi
      done`)
    expect(report).toContain('application/x-sokoban-sok')
    expect(report).toContain('By type')
    expect(report.match(/Seccomp:.*/g)).toEqual(['Seccomp:\t2'])
  })

  test('is purged, and the data kept', async () => {
    writeFileSync(join(system.root, HOME, 'kept.sok'), corridorPack('Kept', [5]))
    await system.asPlayer('quadrille import kept.sok')
    const database = join(system.root, HOME, '.local/share/quadrille/quadrille.db')
    const before = readFileSync(database)
    await system.asRoot('apt-get purge -qq -y quadrille')
    const outsideData = `find / -xdev -regex '/\\(home\\|tmp\\|var\\)' -prune -o`
    expect(await system.asRoot(`${outsideData} -iregex '.*\\(quadrille\\|sokoban\\).*' -print`)).toBe('')
    expect(readFileSync(database).equals(before)).toBe(true)
    expect(
      await system.asRoot(`${INSTALL} /tmp/quadrille.deb`).then(() => system.asPlayer('quadrille packs')),
    ).toContain('Kept')
  })
})
