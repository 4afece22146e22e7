import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { installStandIn, STAND_IN } from './conda-electron.js'
import { installDebianPackages } from './debian.js'
import { ensureDependencies } from './dependencies.js'
import { ensure } from './lock.js'
import { CACHE, readIfPresent } from './paths.js'
import { fail, runForeground, say } from './processes.js'

const DOWNLOAD_LIMIT_MS = 5 * 60_000
const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'fonts-dejavu-core']

/** Installs the dependencies and Electron's runtime if need be, and gives the path of its program. */
export function ensureElectron() {
  ensureDependencies()
  const folder = dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  const find = () => [officialRuntime(folder), STAND_IN].find((program) => program && existsSync(program))
  ensure(CACHE, find, () => download(folder))
  const program = find()
  if (process.platform === 'linux') ensureLibraries(program)
  // The stand-in lacks a library that drawing on the GPU needs.
  if (program === STAND_IN) process.env.QUADRILLE_NO_GPU = '1'
  return program
}

/**
 * Runs a script on Electron's Node, which is what users run, and what our SQLite binding is built for.
 * @param {string[]} args
 * @param {import('./processes.js').ForegroundOptions} [options]
 */
export function runOnElectronNode(args, options) {
  const program = ensureElectron()
  return runForeground(program, args, { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' }, ...options })
}

/** @param {string} folder of the `electron` package */
function officialRuntime(folder) {
  const path = readIfPresent(join(folder, 'path.txt'))
  return path && join(folder, 'dist', path)
}

/** @param {string} folder of the `electron` package */
function download(folder) {
  say('Downloading Electron…')
  const { status, stderr } = spawnSync(process.execPath, [join(folder, 'install.js')], { timeout: DOWNLOAD_LIMIT_MS })
  if (status === 0) return
  if (process.platform !== 'linux') fail(`Electron's download failed.\n${stderr}`)
  // The first line that names the cause, so that a fault of the downloader is not taken for one of the network.
  installStandIn(/^\w*Error.*/m.exec(stderr)?.[0] ?? 'no answer in time')
}

/** @param {string} program */
function ensureLibraries(program) {
  // Among the temporary files, because a home folder may outlive the system that was checked.
  const checked = join(tmpdir(), `quadrille-${process.getuid()}`, 'libraries-found')
  ensure(
    checked,
    () => existsSync(checked),
    () => {
      const { status } = spawnSync(program, ['--version'], { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } })
      if (status !== 0) installDebianPackages('the libraries that Electron needs', LIBRARIES)
      mkdirSync(dirname(checked), { recursive: true })
      writeFileSync(checked, '')
    },
  )
}
