// Builds packages into dist/: the archive on Linux, or what electron-builder's arguments ask for, such as `--linux`.
import { spawnSync } from 'node:child_process'
import { ensureBuild } from './setup/build.js'
import { STAND_IN, STAND_IN_FOLDER, STAND_IN_VERSION } from './setup/conda-electron.js'
import { installDebianPackages } from './setup/debian.js'
import { ensureElectron } from './setup/electron.js'
import { fromRoot, ROOT } from './setup/paths.js'
import { runForeground } from './setup/processes.js'

const args = process.argv.slice(2)
if (args.length === 0 && process.platform === 'linux') args.push('--linux', 'tar.gz')
if (ensureElectron() === STAND_IN) args.push(...prepareOffline())
ensureBuild()
// Without dpkg-deb, electron-builder downloads fpm.
if (!spawnSync('dpkg-deb').error) process.env.CUSTOM_FPM_PATH = fromRoot('scripts/build-deb.js')

const builder = fromRoot('node_modules/electron-builder/cli.js')
process.exitCode = await runForeground(process.execPath, [builder, '--publish=never', ...args], { cwd: ROOT })

/** Without Electron's download there is none of electron-builder's tools either. The name keeps it out of releases. */
function prepareOffline() {
  if (spawnSync('7zz').error) installDebianPackages('7-Zip', ['7zip'])
  process.env.ELECTRON_BUILDER_7ZIP_PATH = spawnSync('which', ['7zz'], { encoding: 'utf8' }).stdout.trim()
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL = '1'
  return [
    `--config.electronDist=${STAND_IN_FOLDER}`,
    `--config.electronVersion=${STAND_IN_VERSION}`,
    '--config.deb.compression=gz',
    '--config.artifactName=${productName}-${version}-${os}-${arch}-development.${ext}',
  ]
}
