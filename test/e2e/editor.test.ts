import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { answerSaveDialog, clickMenuItem, launchApp, readClipboard, writeClipboard } from '../support/app'
import { jsonLines, runCli } from '../support/cli'
import { boardSettled, boardText, openGame } from '../support/play'
import { request } from '../support/requests'
import { scratchFolder } from '../support/scratch'

async function openEditor(launch = {}) {
  const running = await launchApp(launch)
  await running.page.getByRole('button', { name: 'Level editor' }).click()
  await running.page.locator('[data-grid]').waitFor()
  return running
}

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key.replace('Mod', 'ControlOrMeta'))
}

/** Drags through squares of the grid, given as "x,y x,y". */
async function drag(page, squares, button = 'left') {
  const grid = page.locator('[data-grid]')
  const { x, y, width } = await grid.boundingBox()
  const tile = width / parseInt(await grid.getAttribute('data-grid'))
  for (const [index, square] of squares.split(' ').entries()) {
    const [column, row] = square.split(',').map(Number)
    await page.mouse.move(x + (column + 0.5) * tile, y + (row + 0.5) * tile)
    if (index === 0) await page.mouse.down({ button })
  }
  await page.mouse.up({ button })
}

const button = (page, name) => page.getByRole('button', { name, exact: true })
const verdictSays = (page, text) => page.getByRole('region', { name: 'Verdict' }).getByText(text).waitFor()
const savedAs = (page, text) => page.getByText(text, { exact: true }).waitFor()

async function expectDrawn({ app, page }, id) {
  await expect.poll(() => press(page, 'Mod+c').then(() => readClipboard(app))).toBe(id.replaceAll('|', '\n'))
}

test('a level is drawn with the mouse, checked, tried, saved and exported', async () => {
  const running = await openEditor()
  const { app, page, dataDir } = running
  await verdictSays(page, 'The room has no box.')

  await drag(page, '2,2 8,2')
  await page.keyboard.down('Shift')
  await drag(page, '2,5 8,6')
  await page.keyboard.up('Shift')
  await button(page, 'Box').click()
  await drag(page, '8,3')
  await verdictSays(page, '1 box but 0 goals')
  await button(page, 'Goal').click()
  await drag(page, '8,4')
  await verdictSays(page, 'A marked box can never reach a goal')
  await button(page, 'Box').click()
  await drag(page, '8,3')
  await drag(page, '6,4')
  await verdictSays(page, 'The solver took 2 moves and 2 pushes.')
  await drag(page, '1,4', 'right')
  await verdictSays(page, 'The outer wall has a gap.')
  expect(await button(page, 'Test play').isDisabled()).toBe(true)
  await button(page, 'Undo').click()
  await verdictSays(page, 'Can be solved')
  const id = '#########|#########|#       #|#   @$ .#|#########|#########|#########'
  await expectDrawn(running, id)

  await button(page, 'Test play').click()
  await boardSettled(page)
  await press(page, 'ArrowRight ArrowRight')
  await boardSettled(page, { status: 'won' })
  await button(page, 'Back').first().click()

  await page.getByLabel('Title').fill('Short <b>push</b>')
  await page.getByLabel('Author').fill('Zoë')
  await button(page, 'Save').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click()
  await savedAs(page, 'Level 1 of My Levels')

  const file = join(scratchFolder(), 'short.sok')
  await answerSaveDialog(app, file)
  await clickMenuItem(app, 'Export as a file')
  await page.getByText('Exported to').waitFor()
  expect(readFileSync(file, 'utf8')).toContain('Author: Zoë')
  const [{ levels }] = jsonLines(await runCli(['inspect', file, '--json', '--data-dir', dataDir]))
  expect(levels).toMatchObject([{ title: 'Short <b>push</b>', board: id.split('|'), playable: true }])
})

test('a level is drawn, reshaped, named and saved with the keyboard alone', async () => {
  const running = await launchApp()
  const { page } = running
  await button(page, 'Level editor').waitFor()
  await press(page, 'Mod+Shift+e')
  await page.locator('[data-grid]').waitFor()

  await press(page, '1 Shift+ArrowRight Shift+ArrowRight ArrowDown 3 Space ArrowLeft ArrowLeft 4 Space')
  await verdictSays(page, 'Can be solved')
  await expectDrawn(running, '#########|####    #|#. $    #|#   @   #|#       #|#       #|#########')
  await press(page, 'r m')
  const turned = '#######|##.   #|##    #|##$   #|#  @  #|#     #|#     #|#     #|#######'
  await expectDrawn(running, turned)

  await press(page, 't Mod+ArrowUp')
  await verdictSays(page, 'The outer wall has a gap.')
  await press(page, 'Mod+z Mod+z Mod+y')
  await page.locator('[data-grid="7x9"]').waitFor()

  await press(page, 'n')
  await page.keyboard.type('From the trim 123')
  await press(page, 'Escape Mod+s Enter')
  await savedAs(page, 'Level 1 of My Levels')
  await expectDrawn(running, turned)
  await press(page, 'f')
  await savedAs(page, 'Level 1 of My Levels · Unsaved changes')
  await press(page, 'Mod+s Enter')
  await savedAs(page, 'Level 1 of My Levels')

  await verdictSays(page, 'Can be solved')
  await press(page, 'Shift+H')
  await page.getByRole('heading', { name: 'From the trim 123' }).waitFor()
  await boardSettled(page)
})

test('unsaved work survives a crash', async () => {
  const { app, page, dataDir } = await openEditor()
  await writeClipboard(app, 'Half done\n\n6#|#@$2-#|6#')
  await press(page, 'Mod+v')
  await verdictSays(page, '1 box but 0 goals')
  await button(page, 'Goal').click()
  await drag(page, '5,2')
  await page.getByLabel('Notes').fill('Nearly there')
  // The store answers in order, so this comes back only after the drawing is written.
  await request(page, 'packs.list')
  const ended = once(app.process(), 'exit')
  app.process().kill('SIGKILL')
  await ended

  const again = await openEditor({ dataDir })
  await savedAs(again.page, 'Unsaved changes')
  await expectDrawn(again, '######|#@$ .#|######')
  expect(await again.page.getByLabel('Title').inputValue()).toBe('Half done')
  expect(await again.page.getByLabel('Notes').inputValue()).toBe('Nearly there')

  await writeClipboard(again.app, 'no level here')
  await press(again.page, 'Mod+v')
  await again.page.getByText('No Sokoban level was found').waitFor()
  await press(again.page, 'Mod+e')
  await expect.poll(() => again.page.getByLabel('Title').inputValue()).toBe('One Push')
  await press(again.page, 'u')
  await expectDrawn(again, '######|#@$ .#|######')
})

test('a replaced drawing outlives a restart, and saving follows its level as the pack changes', async () => {
  const first = await openEditor()
  await first.page.getByLabel('Title').fill('Sketch')
  await button(first.page, 'Level in play').click()
  await button(first.page, 'Set aside (1)').waitFor()

  const { page } = await first.restart()
  await button(page, 'Level editor').click()
  await button(page, 'Set aside (1)').click()
  await page.getByRole('button', { name: /^Sketch/ }).click()
  await press(page, 'Mod+s Enter')
  await savedAs(page, 'Level 1 of My Levels')
  await press(page, 'Mod+s')
  await page.keyboard.type('Second')
  await button(page, 'Save as new').click()
  await savedAs(page, 'Level 2 of My Levels')

  const { uuid: pack } = (await request(page, 'packs.list')).find(({ kind }) => kind === 'own')
  expect((await request(page, 'editor.open', { pack, number: 1 })).drawing.title).toBe('Sketch')
  await request(page, 'packs.rename', { pack, title: 'Renamed' })
  await request(page, 'levels.removeOwn', { pack, number: 1 })
  await savedAs(page, 'Level 1 of Renamed')
  await press(page, 'Space Mod+s')
  await button(page, 'Replace level 1').click()
  await savedAs(page, 'Saved as level 1 of Renamed.')
  expect((await request(page, 'packs.list')).filter(({ kind }) => kind === 'own')).toMatchObject([{ levels: 1 }])
})

test('a level is made from moves, studied, rearranged and undone after a restart', async () => {
  const running = await openEditor()
  const { app, page } = running
  await button(page, 'Solution').click()
  await page.getByLabel('Moves in LuRd').fill('Rr')
  await press(page, 'Enter')
  await page.getByText('Move 2, “r”, walks into a box').waitFor()
  await page.getByLabel('Moves in LuRd').fill('RRurrdL')
  await press(page, 'Enter')
  await verdictSays(page, 'Fewest pushes, proven')
  await verdictSays(page, 'The solver took 1 move and 1 push.')
  await page.getByRole('img', { name: /^Difficulty \d+ of 100/ }).waitFor()
  const made = '  #####|###   #|#@$.  #|#######'
  await expectDrawn(running, made)

  await button(page, 'Select').click()
  await drag(page, '3,3 4,3')
  await press(page, 'Mod+c')
  await expect.poll(() => readClipboard(app)).toBe('$.')
  await drag(page, '3,3 4,3')
  await press(page, 'm Escape ArrowUp Mod+v')
  await page.getByText('2 boxes · 2 goals').waitFor()
  await press(page, 'ArrowRight Enter')
  const rearranged = '  #####|### $.#|#@ .$ #|#######'
  await expectDrawn(running, rearranged)
  await press(page, 'u')

  const again = await running.restart()
  await button(again.page, 'Level editor').click()
  await again.page.locator('[data-grid]').waitFor()
  await press(again.page, 'Mod+y')
  await expectDrawn(again, rearranged)
  await press(again.page, 'u u u u')
  await expectDrawn(again, made)

  await clickMenuItem(again.app, 'Put the boxes on the goals')
  await expectDrawn(again, made.replace('$.', ' *'))
  await clickMenuItem(again.app, 'Remove the goals')
  await expectDrawn(again, made.replace('$.', ' $'))
})

test('New game makes the seed’s level, which can be won, kept and edited', async () => {
  const { page, dataDir } = await launchApp()
  const [{ id, solution }] = jsonLines(
    await runCli(['new', 'sokoban', 'medium', '--seed', 'otter', '--json', '--data-dir', scratchFolder()]),
  )
  await openGame(page, 'Sokoban')

  await press(page, 'Mod+n ArrowDown Tab Tab')
  await page.keyboard.type('otter\n')
  await page.getByRole('heading', { name: 'Medium otter' }).waitFor()
  await boardSettled(page)
  expect(await boardText(page)).toBe(id.replaceAll('|', '\n'))
  const arrows = { l: 'ArrowLeft', u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown' }
  await press(page, solution.map((move) => arrows[move.toLowerCase()]).join(' '))
  await boardSettled(page, { status: 'won' })

  await press(page, 'Mod+Shift+s Enter')
  await savedAs(page, 'Saved as level 1 of My Levels.')
  const packs = jsonLines(await runCli(['packs', '--json', '--data-dir', dataDir]))
  expect(packs).toMatchObject([{ title: 'My Levels', levels: 1, solvedByPlayer: 1 }])
  await press(page, 'Mod+e')
  await verdictSays(page, 'Can be solved')
  expect(await page.getByLabel('Title').inputValue()).toBe('Medium otter')
})
