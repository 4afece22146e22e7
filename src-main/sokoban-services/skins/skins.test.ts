import { describe, expect, it } from 'vitest'
import { MAX_SKIN_BYTES } from '@shared/games/sokoban/skins'
import { t } from '@shared/messages'
import { memoryStore } from '../../../test/support/memory-store'
import { mergeTwice } from '../../../test/support/merging'
import { scratchFile } from '../../../test/support/scratch'
import { bmpOf, pngHeader, sheetPixels, SKIN_INI, skinFolder } from '../../../test/support/skin-sheets'
import { checkSkinImage } from './image-header'
import { readSkinFile } from './skin-files'
import { keepSkin } from './skins'

const BMP = bmpOf(sheetPixels({ rows: 6 }))

describe('skin files', () => {
  it('are measured by their headers', () => {
    expect(checkSkinImage(BMP)).toEqual({ width: 96, height: 144 })
    expect(checkSkinImage(pngHeader(200, 400))).toEqual({ width: 200, height: 400 })
    const oldestBmp = Buffer.concat([BMP.subarray(0, 14), Uint8Array.of(12, 0, 0, 0, 96, 0, 144, 0, 1, 0, 24, 0)])
    expect(checkSkinImage(oldestBmp)).toEqual({ width: 96, height: 144 })
    const jpeg = Buffer.from('ffd8ffe000104a46494600010100000100010000ffc2001108009000600301220002', 'hex')
    expect(checkSkinImage(jpeg)).toEqual({ width: 96, height: 144 })
  })

  it.each([
    [Buffer.alloc(0), 'not a PNG, BMP or JPEG'],
    [BMP.subarray(0, 20), 'not a PNG, BMP or JPEG'],
    [pngHeader(4097, 100), '4097x100 pixels, over the limit'],
    [pngHeader(8, 100), 'too small'],
    [Buffer.alloc(MAX_SKIN_BYTES + 1), 'limit of 16 MB'],
  ])('are refused by name and cause (%#)', async (bytes, cause) => {
    await expect(readSkinFile(scratchFile('old.png', bytes))).rejects.toThrow(new RegExp(`^old.png cannot.*${cause}`))
  })

  it('are kept once, with the latest name and layout', async () => {
    const store = memoryStore()
    const image = await readSkinFile(scratchFile('Flat.bmp', BMP))
    const layout = { columns: 4, cutX: 50, cutY: 50, facing: true }
    const id = await keepSkin(store, { ...image, layout })
    await keepSkin(store, { ...image, name: 'Flatter', layout: { ...layout, cutY: 30 } })
    expect(await store.skins.list()).toEqual([{ id, name: 'Flatter' }])
    const stored = await store.skins.get(id)
    expect([BMP.equals(stored.bytes), stored.layout.cutY]).toEqual([true, 30])
  })
})

describe('the .ini of a JSoko skin', () => {
  it.each([
    { 'Flat.bmp': BMP, 'Flat.ini': 'combined_file = Other.bmp', 'Named otherwise.INI': SKIN_INI },
    { 'Skin.ini': SKIN_INI.replace('Flat', '../skins/Flat'), 'flat.BMP': BMP },
    { 'Skin.ini': Buffer.from(`\ufeff${SKIN_INI}`, 'utf16le'), 'Flat.bmp': BMP },
  ])('is read with its image, whichever is chosen (%#)', async (files) => {
    const { name, bytes, description } = await readSkinFile(skinFolder(files))
    expect([name, BMP.equals(bytes)]).toEqual(['Changed over', true])
    expect(description).toMatchObject({
      tile: { width: 24, height: 24 },
      boxes: [
        [1, 0],
        [1, 1],
      ],
      boxFrames: [
        [
          [0, 4],
          [3, 5],
        ],
        [],
      ],
      joins: { ul: [3, 3] },
      cap: { place: [2, 2], x: 12, y: 12 },
      edge: 6,
      margins: { left: 2, top: 3, right: 0, bottom: 0 },
    })
  })

  it('is backed up and merged with its skin', async () => {
    const [ours, theirs] = [memoryStore(), memoryStore()]
    const { description, ...image } = await readSkinFile(skinFolder({ 'Flat.bmp': BMP, 'Flat.ini': SKIN_INI }))
    const id = await keepSkin(theirs, {
      ...image,
      layout: { columns: 4, cutX: 50, cutY: 50, facing: false, description },
    })
    expect(await mergeTwice(ours, theirs)).toMatchObject({ skins: 1 })
    expect((await ours.skins.get(id)).layout.description).toEqual({ ...description, edge: 6 })
  })

  const manyFrames = Array.from({ length: 65 }, (_, index) => `\nobject_animation${index + 1} = 0, 0`).join('')
  it.each([
    [SKIN_INI.replace('ground', 'floor'), 'It has no value for ground.'],
    [`${SKIN_INI}\nwall = 4, 0`, 'Its wall is "4, 0", which does not fit an image of 96x144 pixels.'],
    [`${SKIN_INI}\nreal_width = wide`, 'Its real_width is "wide"'],
    [SKIN_INI + manyFrames, 'limit of 64 frames'],
  ])('is refused if faulty, but its image is still offered (%#)', async (ini, cause) => {
    await expect(readSkinFile(skinFolder({ 'Flat.ini': ini, 'Flat.bmp': BMP }))).rejects.toThrow(cause)
    const { name, description, warning } = await readSkinFile(skinFolder({ 'Flat.bmp': BMP, 'Flat.ini': ini }))
    expect([name, description, t(warning)]).toEqual(['Flat', undefined, expect.stringContaining(cause)])
  })

  it.each([
    [SKIN_INI, 'Its image, "Flat.bmp", is not beside it.'],
    ['[Settings]\nlanguage = en', 'no value for combined_file'],
    [SKIN_INI.padEnd(2 ** 16 + 1), 'limit of 64 KB'],
  ])('is refused if it leads to no image (%#)', async (ini, cause) => {
    await expect(readSkinFile(scratchFile('Flat.ini', ini))).rejects.toThrow(cause)
  })
})
