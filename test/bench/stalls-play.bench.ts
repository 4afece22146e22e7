// In the real app: the main process's longest stall while dragging boxes on 255x255 and handling 8 million moves.
import { readClipboard, writeClipboard } from '../support/app'
import { showHintMove } from '../support/hints'
import { boardSettled, openGame } from '../support/play'
import { launchSokoban, levelShown, pasteLevel, squarePoint, typeMoves } from '../support/sokoban'
import { longestStallDuring, STALL_LIMIT_MS } from './main-thread'
import { report } from './report'

type Square = [x: number, y: number]

const SIDE = 255
const LAST = SIDE - 2
const MOVES = 8_000_000

/** A walled board with the player at 1,2, a box at 2,2, and its goal near the far corner. */
function hugeBoard(symbolAt: (x: number, y: number) => string): string[] {
  const pieces: Record<string, string> = { '1,2': '@', '2,2': '$', [`${LAST - 1},${LAST - 1}`]: '.' }
  const isEdge = (at: number): boolean => at === 0 || at === SIDE - 1
  return Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) =>
      isEdge(x) || isEdge(y) ? '#' : (pieces[`${x},${y}`] ?? symbolAt(x, y)),
    ).join(''),
  )
}

const BOARDS = {
  'an empty hall': hugeBoard(() => ' '),
  // The box has many routes of one length, and the player must walk round something at every turn.
  'a hall of pillars': hugeBoard((x, y) =>
    x % 2 === 1 && y % 2 === 1 && x > 3 && y > 3 && x < LAST && y < LAST ? '#' : ' ',
  ),
  // The box must travel the length of every lane.
  'a winding lane': hugeBoard((x, y) => (y % 4 === 0 && y < LAST - 2 && (y % 8 ? x < LAST - 2 : x > 3) ? '#' : ' ')),
  'a hall of 6,800 boxes': hugeBoard((x, y) =>
    x % 3 === 0 && y % 3 === 0 && x > 3 && y > 3 && x < LAST - 1 && y < LAST - 1 ? '*' : ' ',
  ),
}

let running = await launchSokoban()

async function measure(name: string, work: () => Promise<unknown>): Promise<void> {
  running.page.setDefaultTimeout(60_000)
  const value = await longestStallDuring(running.app, async () => {
    await work()
    // Long enough for the autosave to start.
    await running.page.waitForTimeout(400)
  })
  report({ name: `longest stall, ${name}`, value, unit: 'ms', atMost: STALL_LIMIT_MS })
}

const press = (key: string): Promise<void> => running.page.keyboard.press(key)
const atPly = (ply: number): Promise<void> => boardSettled(running.page, { ply })
const currentPly = async (): Promise<string | null> => running.page.locator('[data-ply]').getAttribute('data-ply')

/** Waits until `act` has changed the position. */
async function moving(act: () => Promise<unknown>): Promise<void> {
  const before = await currentPly()
  await act()
  await running.page.locator(`[data-ply]:not([data-ply="${before}"])`).waitFor()
  await boardSettled(running.page)
}

async function drag(from: Square, to: Square): Promise<void> {
  const { page } = running
  await page.mouse.move(...(await squarePoint(page, ...from)))
  await page.mouse.down()
  await page.mouse.move(...(await squarePoint(page, ...to)), { steps: 10 })
  await page.mouse.up()
}

for (const [name, rows] of Object.entries(BOARDS)) {
  const { page } = running
  await pasteLevel(running, rows, name)
  await press('Digit0')
  await page.waitForTimeout(500)
  await measure(`dragging a box across ${name}, by pushes and by moves`, async () => {
    await moving(() => drag([2, 2], [LAST - 1, LAST - 3]))
    await moving(() => press('u'))
    await press('m')
    await moving(() => drag([2, 2], [LAST - 1, LAST - 3]))
    await press('m')
  })
  await measure(`a walk, a deadlock and Take it back in ${name}`, async () => {
    await moving(async () => page.mouse.click(...(await squarePoint(page, 1, 1))))
    await moving(() => drag([LAST - 1, LAST - 3], [LAST, LAST - 3]))
    await moving(() => page.getByRole('button', { name: 'Take it back' }).click())
  })
}

const LEVEL = ['#######', '# @ $.#', '#######']
const SHUTTLE = 'lr'.repeat(MOVES / 2)

async function measurePaste(name: string, text: string, ply: number): Promise<void> {
  await writeClipboard(running.app, text)
  await measure(`pasting 8 million moves ${name}`, () => press('ControlOrMeta+v').then(() => atPly(ply)))
}

async function measureCopy(name: string, key: string, confirmation: string, length: number): Promise<void> {
  await measure(`copying ${name}`, () => press(key).then(() => running.page.getByText(confirmation).first().waitFor()))
  if ((await readClipboard(running.app)).length !== length) throw new Error(`Copying ${name} gave other moves.`)
}

await pasteLevel(running, LEVEL, 'Long moves')
await measurePaste('as a solution, and watching it', `${SHUTTLE}rR`, MOVES + 2)
await measureCopy('the solution', 'ControlOrMeta+j', 'Solution copied.', MOVES + 2)
await measure('playing on from the solution', async () => {
  await running.page.getByRole('slider', { name: 'Move' }).fill('0')
  await atPly(0)
  await press('ControlOrMeta+Enter')
  await running.page.getByRole('button', { name: 'Next level' }).waitFor()
})
await measurePaste('as a saved game', `rl${SHUTTLE.slice(0, MOVES / 2)}*${SHUTTLE.slice(MOVES / 2)}`, MOVES / 2 + 2)
await press('r')
await atPly(0)
await measurePaste('as unfinished moves', SHUTTLE, MOVES)
await measureCopy('the moves so far', 'ControlOrMeta+Shift+j', 'Moves copied.', MOVES)

running = await running.restart()
await measure('reopening them', async () => {
  await openGame(running.page, 'Sokoban')
  await levelShown(running.page, 'Long moves')
  await atPly(MOVES)
})
await measure('undoing and redoing them', async () => {
  await moving(() => press('u'))
  await moving(() => press('ControlOrMeta+y'))
})
await measure('a hint after them', () => showHintMove(running.page))
await measure('winning after them', async () => {
  await typeMoves(running.page, 'rr')
  await running.page.getByText('Saved.').first().waitFor()
})
await running.close()
