import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { ROOT } from '../support/app'
import { mockElectronDownload } from '../support/electron-download'
import { checkInstallation } from '../support/installed'
import { buildPackage, condaNode, succeed, USER_ENV } from '../support/programs'
import { scratchFolder } from '../support/scratch'

async function installWithNpm(source: string) {
  const folder = scratchFolder()
  await succeed(['npm', 'install', '--prefix', folder, '--no-audit', source], folder)
  const launcher = join(folder, 'node_modules/.bin/quadrille')
  await checkInstallation({ launcher, app: [process.execPath, join(folder, 'node_modules/quadrille')] })
}

describe.runIf(process.platform === 'linux')('outside the checkout', () => {
  test('the archive of `npm run package` works', async () => {
    const archive = await buildPackage('tar.gz')
    const folder = scratchFolder()
    await succeed(['tar', 'xzf', archive, '--strip-components=1'], folder)
    const link = join(scratchFolder(), 'quadrille')
    symlinkSync(join(folder, 'quadrille'), link)
    await checkInstallation({ launcher: link, app: [join(folder, 'quadrille-app')] })

    const env = { ...USER_ENV, NODE_OPTIONS: '--require=nothing-by-this-name' }
    expect(await succeed([link, '--help'], folder, env), 'a fuse ignores NODE_OPTIONS').toContain('Usage')
  })

  test('the tarball of `npm pack` works', async () => {
    const folder = scratchFolder()
    await succeed(['npm', 'pack', '--pack-destination', folder], ROOT)
    await installWithNpm(join(folder, readdirSync(folder)[0]))
  })

  test('an install of the last commit, from its git URL, works', () => installWithNpm(`git+${pathToFileURL(ROOT)}`))

  test('a fresh clone sets itself up, with an empty home folder', async () => {
    const [clone, home] = [scratchFolder(), scratchFolder()]
    await succeed(['git', 'clone', ROOT, '.'], clone)
    // How to reach the registry is the machine's business, not the project's.
    const env = { ...USER_ENV, HOME: home, XDG_CACHE_HOME: '', npm_config_userconfig: join(homedir(), '.npmrc') }
    const runs = [1, 2].map(() => succeed(['npm', 'run', '-s', 'cli', '--', 'packs', '--json'], clone, env))
    expect(await Promise.all(runs), 'two first runs at once, with nothing on stdout').toEqual(['', ''])
    expect(existsSync(join(home, '.local/share/quadrille/quadrille.db'))).toBe(true)
    await succeed(['npm', 'test', '--', 'test/e2e/window', '-t', 'hands it'], clone, { ...env, DISPLAY: '' })
  })

  // Electron's downloader asks for 22.12, and we promise 20.19.
  test.each(['20.19', '22.12'])(
    'on Node %s, a fresh clone downloads Electron from a mock and runs',
    async (version) => {
      const [clone, cache] = [scratchFolder(), scratchFolder()]
      await succeed(['git', 'clone', ROOT, '.'], clone)
      const PATH = `${join(await condaNode(version), 'bin')}:${process.env.PATH}`
      const env = { ...USER_ENV, ...(await mockElectronDownload()), PATH, XDG_CACHE_HOME: cache }
      expect(await succeed(['node', '--version'], clone, env)).toContain(`v${version}.`)
      expect(await succeed(['npm', 'run', '-s', 'cli', '--', 'packs', '--json', '--data-dir', cache], clone, env)).toBe(
        '',
      )
      expect(readFileSync(join(clone, 'node_modules/electron/path.txt'), 'utf8')).toBe('electron')
      expect(readdirSync(cache), 'the stand-in is not fetched').not.toContain('quadrille')
    },
  )
})
