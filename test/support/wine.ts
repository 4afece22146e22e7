import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { runProgram, type Finished } from './cli'
import { condaNode, ensureProgram, succeed, USER_ENV } from './programs'
import { scratchFile, scratchFolder } from './scratch'

/** What a program that holds a file still lets others do with it. */
const SHARING = { nothing: 0, reading: 1, 'reading and writing': 3 }

/** Holds a file open until the file `release` appears. libuv cannot share so sparingly, and NSIS can call Windows itself. */
const HOLDER = `
  Section
    ReadEnvStr $1 HOLD_FILE
    ReadEnvStr $2 HOLD_SHARING
    System::Call 'kernel32::CreateFile(t r1, i 0x80000000, i r2, p 0, i 3, i 0, p 0) p .r0'
    IntCmp $0 -1 done
    FileOpen $3 held w
    FileClose $3
    wait:
      Sleep 20
      IfFileExists release done wait
    done:
  SectionEnd`

/** A new 64-bit Windows 10 under wine, with Windows' own build of Node. */
export async function startWine() {
  ensureProgram('wine', ['wine', 'wine64'])
  ensureProgram('makensis', ['nsis'])
  const node = join(await condaNode('22.22.2', { windows: true }), 'node.exe')
  const prefix = scratchFolder()
  // Without these two libraries, wine does not offer to download Mono and Gecko.
  const env = {
    ...USER_ENV,
    LC_ALL: 'C.UTF-8',
    WINEPREFIX: prefix,
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
  }

  /** Node cannot use wine's pipes, so its streams are files. */
  async function run(command: string[], cwd = prefix, moreEnv = {}): Promise<Finished> {
    const files = ['stdin', 'stdout', 'stderr'].map((name) => scratchFile(name, ''))
    const stdio = files.map((file) => openSync(file, 'r+'))
    const [code] = await once(spawn('wine', command, { cwd, env: { ...env, ...moreEnv }, stdio }), 'exit')
    stdio.forEach((descriptor) => closeSync(descriptor))
    const [, stdout, stderr] = files.map((file) => readFileSync(file, 'utf8'))
    return { code, stdout, stderr }
  }

  expect(await run(['winecfg', '-v', 'win10'])).toMatchObject({ code: 0 })
  const holder = await compileNsis(HOLDER)

  return {
    node,
    prefix,
    run,
    /** Has another Windows program hold `file` open. Gives a function that lets it go. */
    async hold(file: string, sharing: keyof typeof SHARING): Promise<() => Promise<unknown>> {
      const folder = scratchFolder()
      const ended = run([holder], folder, { HOLD_FILE: windowsPath(file), HOLD_SHARING: String(SHARING[sharing]) })
      const release = () => (writeFileSync(join(folder, 'release'), ''), ended)
      onTestFinished(async () => void (await release()))
      await expect.poll(() => existsSync(join(folder, 'held')), { timeout: 60_000 }).toBe(true)
      return release
    },
    stop: () => runProgram('wineserver', ['--kill'], { env }),
  }
}

export function windowsPath(path: string): string {
  return `Z:${path.replaceAll('/', '\\')}`
}

/** Makes a silent 64-bit program of an NSIS script. */
export async function compileNsis(script: string): Promise<string> {
  const folder = scratchFolder()
  const head = ['Target amd64-unicode', 'SilentInstall silent', 'RequestExecutionLevel user', 'OutFile program.exe']
  writeFileSync(join(folder, 'program.nsi'), [...head, script].join('\n'))
  await succeed(['makensis', '-V2', '-WX', 'program.nsi'], folder)
  return join(folder, 'program.exe')
}
