import { gzipSync } from 'node:zlib'
import { buffer } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { ZipFile } from 'yazl'
import { CLI, runProgram } from '../support/cli'
import { scratchFile, scratchFolder } from '../support/scratch'

const MB = 2 ** 20
const CAPS = { heapMb: 1024, residentMb: 1536, seconds: 120 }
const LEVEL = '######\n#@ $.#\n######\n'

/** Runs the command line under the caps, and fails if it passes one. */
async function runCapped(args: string[], input = '') {
  const reportPeak = "process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))"
  const node = [`--max-old-space-size=${CAPS.heapMb}`, `--import=data:text/javascript,${reportPeak}`]
  const command = [...node, CLI, ...args, '--data-dir', scratchFolder()]
  const { code, stdout, stderr } = await runProgram(process.execPath, command, { input, timeout: CAPS.seconds * 1000 })
  const peakKb = [...stderr.matchAll(/^peak (\d+)/gm)].at(-1)?.[1]
  expect(Number(peakKb) / 1024, stderr.slice(0, 500)).toBeLessThan(CAPS.residentMb)
  expect(stderr).not.toMatch(/^\s+at .*:\d+/m)
  return { code, output: stdout + stderr }
}

function square(side: number) {
  const inner = Array.from({ length: side - 2 }, (_, y) => `#${(y === 0 ? '@$.' : '').padEnd(side - 2)}#`)
  return ['#'.repeat(side), ...inner, '#'.repeat(side), ''].join('\n')
}

function zipOf(content: Buffer, names = ['pack.sok']) {
  const zip = new ZipFile()
  for (const name of names) zip.addBuffer(content, name)
  zip.end()
  return buffer(zip.outputStream)
}

const padded = (bytes: number, filler: string) =>
  Buffer.concat([Buffer.from(`${LEVEL}\n`), Buffer.alloc(bytes, filler)], bytes)
const solved = (moves: string) => `${LEVEL}\nSolution\n${moves}\n`
const slc = (levels: number) =>
  `<SokobanLevels><LevelCollection>${'<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>'.repeat(levels)}</LevelCollection></SokobanLevels>`
const ssx = (levels: number, solutions = '') =>
  `<SokobanLibrary>${`<Map><Row>#####</Row><Row>#PXO#</Row><Row>#####</Row>${solutions}</Map>`.repeat(levels)}</SokobanLibrary>`
/** Gzipped files that are joined unpack as one. */
const gzippedSpaces = (megabytes: number) => Buffer.concat(Array(megabytes).fill(gzipSync(Buffer.alloc(MB, ' '))))

type Case = [what: string, name: string, make: () => string | Buffer | Promise<Buffer>, says: RegExp]

test.each<Case>([
  ['64 MB', 'pack.sok', () => padded(64 * MB, 'Some notes on the level above, at length.\n'), /Added: 1 level/],
  ['64 MB in one line', 'pack.sok', () => padded(64 * MB, 'note '), /Added: 1 level/],
  ['100,000 levels', 'pack.sok', () => `${LEVEL}\n`.repeat(100_000), /Added: 100,000 levels/],
  ['100,000 levels as XML', 'pack.slc', () => slc(100_000), /Added: 100,000 levels/],
  ['100,000 levels from SokoSolve', 'pack.ssx', () => ssx(100_000), /Added: 100,000 levels/],
  ['64 MB, gzipped', 'pack.xsb.gz', () => gzipSync(padded(64 * MB, 'note ')), /Added: 1 level/],
  ['255x255 squares', 'pack.xsb', () => `${square(255)}\nSolution\nR\n`, /1 new solution/],
  ['10 million moves', 'pack.sok', () => solved(`${'rl'.repeat(4_999_999)}rR`), /1 new solution/],
  ['10 million moves, run-length coded', 'pack.sok', () => solved('4999999(rl)rR'), /1 new solution/],
])('a file at the limit of %s is imported', async (_, name, make, says) => {
  const { code, output } = await runCapped(['import', scratchFile(name, await make())])
  expect(output).toMatch(says)
  expect(code).toBe(0)
})

test.each<Case>([
  ['64 MB', 'pack.sok', () => padded(64 * MB + 1, 'notes\n'), /64 MB/],
  ['64 MB once unzipped', 'pack.zip', () => zipOf(padded(300 * MB, ' ')), /64 MB/],
  ['64 MB, gzipped', 'pack.xsb.gz', () => gzippedSpaces(10_000), /64 MB/],
  ['256 MB of gzipped files', 'pack.zip', () => zipOf(gzippedSpaces(65), [...'abcdef']), /256 MB/],
  ['100,000 levels from SokoSolve', 'pack.ssx', () => ssx(100_001), /100,000 levels/],
  ['saved games from SokoSolve', 'pack.ssx', () => ssx(1, '<Solution/>'.repeat(5_000_000)), /limit/],
  ['64 MB once expanded', 'pack.sok', () => solved('4999999(rl)rR\n\nSolution\n'.repeat(1000)), /64 MB/],
  ['64 MB of boards once expanded', 'pack.sok', () => '255#|#@$.250-#|252(#253-#|)255#\n\n'.repeat(99_000), /64 MB/],
  ['lines', 'pack.sok', () => padded(64 * MB, 'x\n'), /limit of [\d,]+ lines/],
  ['100,000 levels', 'pack.sok', () => `${LEVEL}\n`.repeat(100_001), /100,000 levels/],
  ['100,000 levels as XML', 'pack.slc', () => slc(100_001), /100,000 levels/],
  ['255x255 squares', 'pack.xsb', () => square(256), /255/],
  ['255x255 squares once expanded', 'pack.sok', () => '999999999#|#@$.#|999999999#\n', /255/],
  ['10 million moves', 'pack.sok', () => solved(`${'rl'.repeat(5_000_000)}rR`), /10,000,000|10 million/],
  ['10 million moves once expanded', 'pack.sok', () => solved('9999(9999(9999(rl)))rR'), /10,000,000|10 million/],
])('a file past the limit of %s is told so', async (_, name, make, says) => {
  const { output } = await runCapped(['import', scratchFile(name, await make())])
  expect(output).toMatch(says)
  expect(output).not.toMatch(/new solution/)
})

test.each([
  ['sokoban', '#'.repeat(10 * MB)],
  ['samegame', `99999x99999c3s2:${'1,'.repeat(MB)}`],
  ['gripple', 'R'.repeat(10 * MB)],
  ['atoms', '99999x99999p2'],
])('a huge %s ID is refused in a few words', async (game, id) => {
  const { code, output } = await runCapped(['replay', game, '--json'], `${JSON.stringify({ id, moves: [] })}\n`)
  expect(output).toMatch(/^\{"error":".{1,300}"\}\n/)
  expect(code).toBe(0)
})
