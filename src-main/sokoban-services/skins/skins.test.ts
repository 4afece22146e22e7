import { describe, expect, it } from 'vitest'
import { MAX_SKIN_BYTES } from '@shared/games/sokoban/skins'
import { memoryStore } from '../../../test/support/memory-store'
import { scratchFile } from '../../../test/support/scratch'
import { bmpOf, pngHeader, sheetPixels } from '../../../test/support/skin-sheets'
import { checkSkinImage } from './image-header'
import { keepSkin, readSkinFile } from './skins'

const BMP = bmpOf(sheetPixels({ rows: 6 }))

describe('skin files', () => {
  it('are measured by their headers', () => {
    expect(checkSkinImage(BMP)).toEqual({ width: 96, height: 144 })
    expect(checkSkinImage(pngHeader(200, 400))).toEqual({ width: 200, height: 400 })
    const oldestBmp = Buffer.concat([BMP.subarray(0, 14), Uint8Array.of(12, 0, 0, 0, 96, 0, 144, 0, 1, 0, 24, 0)])
    expect(checkSkinImage(oldestBmp)).toEqual({ width: 96, height: 144 })
  })

  it.each([
    [Buffer.alloc(0), 'not a PNG or BMP'],
    [BMP.subarray(0, 20), 'not a PNG or BMP'],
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
