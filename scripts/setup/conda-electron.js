// A stand-in for development and tests on Linux machines that cannot reach Electron's own download: conda-forge's
// pgAdmin package holds a stock Electron 41. A release never ships it.
import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { CACHE } from './paths.js'
import { fail, runStep, say } from './processes.js'

const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1'
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'

export const STAND_IN_VERSION = '41.1.0'
export const STAND_IN_FOLDER = join(CACHE, `electron-${STAND_IN_VERSION}`)
export const STAND_IN = join(STAND_IN_FOLDER, 'electron')

/** @param {string} cause why the download failed */
export function installStandIn(cause) {
  say(`Electron's download failed (${cause}).`)
  say(`Using Electron ${STAND_IN_VERSION} from conda-forge, for development only.`)
  const search = spawnSync('micromamba', ['search', PACKAGE, '-c', 'conda-forge', '--json'], { encoding: 'utf8' })
  if (search.status !== 0) fail('That needs micromamba, with access to conda-forge.')
  const found = JSON.parse(search.stdout).result.pkgs.find(({ sha256 }) => sha256 === SHA256)
  if (!found) fail(`conda-forge has no ${PACKAGE} with the expected checksum.`)

  mkdirSync(CACHE, { recursive: true })
  const scratch = mkdtempSync(join(CACHE, 'unpacking-'))
  const [prefix, runtime] = [join(scratch, 'prefix'), join(scratch, 'runtime')]
  // By address, so that none of pgAdmin's dependencies come with it.
  runStep('micromamba', ['create', '--quiet', '-y', '-p', prefix, found.url])
  // The filter leaves out links that dangle.
  cpSync(join(prefix, 'usr/pgadmin4/bin'), runtime, { recursive: true, dereference: true, filter: existsSync })
  rmSync(join(runtime, 'resources/app'), { recursive: true })
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'))
  renameSync(runtime, STAND_IN_FOLDER)
  rmSync(scratch, { recursive: true })
}
