// Other programs that the slow tests run, and their set-up.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { installDebianPackages } from '../../scripts/setup/debian.js'
import { CACHE } from '../../scripts/setup/paths.js'
import { APP_ENV, ROOT } from './app'
import { runProgram } from './cli'

/** As a user's shell has it: without what npm and the test runner set for this checkout. */
export const USER_ENV = Object.fromEntries(
  Object.entries(APP_ENV).filter(([name]) => !/^(npm_(?!config_registry)|VITEST|NODE_ENV$)/.test(name)),
)

export async function succeed(command: string[], cwd = ROOT, env = USER_ENV) {
  const { code, stdout, stderr } = await runProgram(command[0], command.slice(1), { cwd, env })
  expect(code, `${command.join(' ')}\n${stdout}\n${stderr}`).toBe(0)
  return stdout
}

export function ensureProgram(program: string, debianPackages: string[]): void {
  if (spawnSync('which', [program]).status !== 0) installDebianPackages(program, debianPackages)
}

/** A folder that `fill` makes once, for every later run. */
export async function cachedFolder(name: string, fill: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = join(CACHE, name)
  const stamp = `${folder}.complete`
  if (existsSync(stamp) && existsSync(folder)) return folder
  for (const path of [stamp, folder]) rmSync(path, { recursive: true, force: true })
  mkdirSync(CACHE, { recursive: true })
  await fill(folder)
  writeFileSync(stamp, '')
  return folder
}

/** The folder of conda-forge's Node, for this system or for Windows. */
export function condaNode(version: string, { windows = false } = {}): Promise<string> {
  const options = [
    ...(windows ? ['--platform', 'win-64', '--no-deps'] : []),
    '--override-channels',
    '-c',
    'conda-forge',
  ]
  return cachedFolder(`node-${version}${windows ? '-windows' : ''}`, (folder) =>
    succeed(['micromamba', 'create', '--quiet', '-y', '-p', folder, ...options, `nodejs=${version}`]),
  )
}

/** Runs `npm run package` for one Linux target, and gives the file. */
export async function buildPackage(target: 'deb' | 'tar.gz'): Promise<string> {
  await succeed(['npm', 'run', 'package', '--', '--linux', target])
  return readdirSync(join(ROOT, 'dist'))
    .filter((name) => name.endsWith(`.${target}`))
    .map((name) => join(ROOT, 'dist', name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0]
}
