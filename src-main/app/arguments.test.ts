import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, onTestFinished, test, vi } from 'vitest'
import { readArguments } from './arguments'

test.each([[['--data-dir', 'here']], [['--data-dir=here']]])('tells files from switches and %s', (option) => {
  const args = ['--inspect=0', 'app', ...option, '--no-sandbox', 'a.sok', pathToFileURL('b c.xsb').href]
  expect(readArguments(args, true)).toEqual({ dataDir: 'here', files: [resolve('a.sok'), resolve('b c.xsb')] })
})

test('a packaged app has no path before its files', () => {
  expect(readArguments(['a.sok'], false)).toEqual({ dataDir: undefined, files: [resolve('a.sok')] })
})

test.each([[['--data-dir', '']], [['--data-dir=']], [['--data-dir']], [['']]])('%j is bad usage', (args) => {
  onTestFinished(() => void vi.restoreAllMocks())
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  vi.spyOn(process, 'exit').mockImplementation((code) => {
    throw new Error(`Exit ${code}`)
  })
  expect(() => readArguments(args, false)).toThrow('Exit 2')
  expect(stderr).toHaveBeenCalledWith(expect.stringContaining('is empty'))
})
