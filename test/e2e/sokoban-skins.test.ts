import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { answerOpenDialog, ROOT } from '../support/app'
import { boardSettled, openGame } from '../support/play'
import { scratchFile } from '../support/scratch'
import { bmpOf, colourOfTile, FLOOR, pngHeader, sheetPixels, SKIN_INI, skinFolder } from '../support/skin-sheets'
import { clickSquare, launchSokoban, levelShown, squareColour, typeMoves } from '../support/sokoban'

const ROOM = ['########', '#@     #', '#  $   #', '#    . #', '########']
const tile = (column: number, row: number) => colourOfTile(column, row).join()

describe('skins', () => {
  it('offers its own, each with another look', async () => {
    const { page } = await launchSokoban(ROOM)
    const floors = [await squareColour(page, 4, 1)]
    await page.keyboard.press('k')
    for (const name of ['Garden', 'Orbit', 'Diagram']) {
      await page.getByRole('button', { name }).click()
      await expect.poll(async () => floors.includes(await squareColour(page, 4, 1))).toBe(false)
      floors.push(await squareColour(page, 4, 1))
    }
  })

  it('imports a sheet with a preview, cuts it up, and remembers it', async () => {
    const first = await launchSokoban(ROOM)
    await answerOpenDialog(first.app, scratchFile('Flat.bmp', bmpOf(sheetPixels({ columns: 6, rows: 6 }))))
    await first.page.keyboard.press('k')
    await first.page.getByRole('button', { name: 'Import a skin' }).click()
    await first.page.getByRole('img', { name: 'Preview of the skin' }).waitFor()
    expect(await first.page.getByLabel('Tiles across').inputValue()).toBe('6')
    await first.page.getByRole('button', { name: 'Use this skin' }).click()
    await first.page.getByRole('button', { name: 'Flat', pressed: true }).waitFor()

    const { page } = await first.restart()
    await openGame(page, 'Sokoban')
    await levelShown(page, 'Test level')
    await expect.poll(() => squareColour(page, 3, 2)).toBe(tile(2, 0))
    expect(await squareColour(page, 4, 1)).toBe(FLOOR.join())
    expect(await squareColour(page, 5, 3)).toBe(tile(0, 1))
    const corners = [
      [0.2, 0.2],
      [0.8, 0.2],
      [0.2, 0.8],
      [0.8, 0.8],
    ]
    const wall = await Promise.all(corners.map((corner) => squareColour(page, 0, 0, corner)))
    expect(wall).toEqual([tile(1, 3), tile(1, 2), tile(0, 3), tile(0, 2)])
    await typeMoves(page, 'r')
    await expect.poll(() => squareColour(page, 2, 1)).toBe(tile(3, 4))
  })

  it('follows the .ini beside a sheet, and animates a picked piece unless motion is reduced', async () => {
    const { app, page } = await launchSokoban(ROOM)
    await answerOpenDialog(app, skinFolder({ 'Flat.bmp': bmpOf(sheetPixels({ rows: 6 })), 'Skin.ini': SKIN_INI }))
    await page.keyboard.press('k')
    await page.getByRole('button', { name: 'Import a skin' }).click()
    await page.getByRole('button', { name: 'Use this skin' }).click()
    await page.getByRole('button', { name: 'Changed over', pressed: true }).waitFor()
    await page.getByRole('button', { name: 'Done' }).click()

    await expect.poll(() => squareColour(page, 3, 2)).toBe(tile(1, 0))
    const corner = await Promise.all([0.04, 0.2, 0.4].map((depth) => squareColour(page, 0, 0, [depth, depth])))
    expect(corner).toEqual(['0,0,0,0', tile(1, 3), tile(0, 2)])
    expect(await squareColour(page, 7, 4)).toBe(tile(3, 3))

    await page.emulateMedia({ reducedMotion: 'no-preference' })
    await clickSquare(page, 3, 2)
    for (const frame of [tile(3, 5), tile(0, 4)]) {
      await expect.poll(() => squareColour(page, 3, 2), { interval: 20 }).toBe(frame)
    }
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await expect.poll(() => squareColour(page, 3, 2), { timeout: 2000 }).toBe(tile(1, 0))
  })

  it('finds the tiles, the player and solid walls in awkward sheets, and lets a kept one be adjusted', async () => {
    const { app, page } = await launchSokoban(ROOM)
    const along = Array.from({ length: 12 }, (_, step) => (step + 0.5) / 12)
    let ply = 0
    for (const name of ['one-facing', 'tile-count', 'holes-in-walls']) {
      await answerOpenDialog(app, join(ROOT, `test/fixtures/skins/case-skin-${name}.png`))
      await page.keyboard.press('k')
      await page.getByRole('button', { name: 'Import a skin' }).click()
      expect(await page.getByLabel('Tiles across').inputValue()).toBe('4')
      await page.getByRole('button', { name: 'Use this skin' }).click()
      await page.getByRole('button', { name, pressed: true }).waitFor()
      await page.getByRole('button', { name: 'Done' }).click()

      for (const [move, x, y] of [
        ['r', 2, 1],
        ['d', 2, 2],
        ['l', 1, 2],
        ['u', 1, 1],
      ] as const) {
        await typeMoves(page, move)
        await boardSettled(page, { ply: ++ply })
        const [red, , blue] = (await squareColour(page, x, y, [0.4, 0.4])).split(',').map(Number)
        expect(blue - red, `${name}, after ${move}`).toBeGreaterThan(100)
      }
      const wall = await Promise.all(
        along.flatMap((across) => [0.02, 0.1, 0.3].map((down) => squareColour(page, 3, 0, [across, down]))),
      )
      expect(
        wall.filter((colour) => !colour.endsWith(',255')),
        name,
      ).toEqual([])
    }

    await page.keyboard.press('k')
    await page.getByRole('button', { name: 'Adjust' }).click()
    await page.getByLabel('Tiles across').selectOption('5')
    await page.getByRole('button', { name: 'Use this skin' }).click()
    await page.getByLabel('Tiles across').waitFor({ state: 'detached' })
    await page.getByRole('button', { name: 'Adjust' }).click()
    expect(await page.getByLabel('Tiles across').inputValue()).toBe('5')
  })

  it('refuses a bad or oversized image, and keeps the current skin', async () => {
    const { app, page } = await launchSokoban(ROOM)
    await page.keyboard.press('k')
    await page.getByRole('button', { name: 'Garden' }).click()
    for (const [bytes, message] of [
      [Buffer.from('These words are not a picture of anything.'), 'not a PNG, BMP or JPEG'],
      [pngHeader(30_000, 30_000), 'over the limit of 4096x4096'],
      [pngHeader(200, 200), 'The image is damaged'],
      [bmpOf(sheetPixels({ columns: 1, rows: 1, tile: 101 })), 'does not divide'],
    ] as const) {
      await answerOpenDialog(app, scratchFile('sheet.png', bytes))
      await page.getByRole('button', { name: 'Import a skin' }).click()
      await page.getByRole('alert').getByText(message).waitFor()
    }
    expect(
      await page.getByRole('group', { name: 'Skins' }).getByRole('button', { pressed: true }).textContent(),
    ).toContain('Garden')
  })
})
