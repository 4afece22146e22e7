import { spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { currentLanguage, setLanguage, t } from '@shared/messages'
import { scratchFolder } from '../../test/support/scratch'
import { endlessSearch } from '../../test/support/searches'
import { Timeline } from '../session/timeline'
import type { Game } from './contract'

/** The guide's blocks of code. The first line of each is a comment that names its file. */
const BLOCKS = [
  ...readFileSync('docs/adding-a-game.md', 'utf8').matchAll(/^```(ts|svelte|diff)\n\S+ (\S+).*\n([^]*?)^```/gm),
].map(([, language, file, code]) => ({ language, file, code }))

/** Hunks are separated by blank lines. */
function patched(text: string, diff: string): string {
  return diff.split('\n\n').reduce((result, hunk) => {
    const without = (sign: RegExp): string => hunk.replace(sign, '').replace(/^./gm, '').trimEnd()
    const before = without(/^\+.*\n?/gm)
    expect(result).toContain(before)
    return result.replace(before, () => without(/^-.*\n?/gm))
  }, text)
}

/** A copy of the sources, changed as the guide says. */
function followGuide(): string {
  const root = scratchFolder()
  for (const name of [
    'src-main',
    'src-shared',
    'src-renderer',
    'tsconfig.base.json',
    'tsconfig.json',
    'package.json',
  ]) {
    cpSync(name, join(root, name), { recursive: true })
  }
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction')
  for (const { language, file, code } of BLOCKS) {
    const path = join(root, file)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, language === 'diff' ? patched(readFileSync(path, 'utf8'), code) : code)
  }
  return root
}

it('type-checks the example game against the sources', { timeout: 180_000 }, () => {
  const root = followGuide()
  // One deliberate fault shows that components are checked against the real props.
  const faulty = 'src-renderer/games/lamps/Faulty.svelte'
  const board = BLOCKS.find(({ file }) => file.endsWith('Board.svelte'))
  writeFileSync(join(root, faulty), board.code.replace('<PlayFrame {session}>', '<PlayFrame>'))
  const include = [
    faulty,
    'src-renderer/**/*.d.ts',
    ...BLOCKS.filter(({ language }) => language !== 'diff').map(({ file }) => file),
  ]
  writeFileSync(join(root, 'tsconfig.json'), JSON.stringify({ extends: './src-renderer/tsconfig.json', include }))

  const { stdout } = spawnSync(
    process.execPath,
    [
      'node_modules/svelte-check/bin/svelte-check',
      '--workspace',
      root,
      '--tsconfig',
      'tsconfig.json',
      '--output',
      'machine',
    ],
    { encoding: 'utf8' },
  )
  expect(stdout.match(/ ERROR .*/g)).toEqual([expect.stringMatching(/Faulty\.svelte.*'session' is missing/)])
})

it('plays the example game', async () => {
  const root = followGuide()
  const english = currentLanguage()
  onTestFinished(() => setLanguage(english))
  setLanguage({ ...english, messages: (await import(join(root, 'src-shared/messages/en/index.ts'))).ENGLISH })
  const game: Game = (await import(join(root, 'src-main/games/registry.ts'))).gameNamed('lamps')

  const timeline = new Timeline(game, { id: '1010', setup: {} })
  timeline.move(['0,0'], 'player')
  expect([game.text(timeline.state), t(game.describe(timeline.state))]).toEqual(['0110', '2 lamps are lit.'])
  expect(() => timeline.move(['4,0'], 'player')).toThrow('Move 2, "4,0", is not a lamp.')
  timeline.move(['1,0'], 'player')
  expect(game.outcome(timeline.state)).toEqual({ status: 'won', score: 2 })

  const engine = await game.loadEngine()
  const search = endlessSearch()
  const { id } = engine.generate('9', search.random, search)
  const start = game.start(id, {})
  const { line } = engine.analyse(start, { goal: game.info.goals[0].name }, search)
  expect([game.params.ofId(id), game.outcome(game.apply(start, line)).status]).toEqual(['9', 'won'])
})
