import { describe, expect, test } from 'vitest'
import { bytes, fillPage, sampleToDamage, SOLVED_LEVELS, sql } from '../../../test/support/damage'
import { Random } from '../../games/lib/random'
import { PAGE_BYTES } from '../../store/header'

const { whole, afterDamage, query } = await sampleToDamage()

describe('salvaging without a backup', () => {
  test('a bad page costs only its own rows, and the notice counts them', async () => {
    const leaf = "FROM dbstat WHERE name = 'solutions' AND pagetype = 'leaf' LIMIT 1 OFFSET 1"
    const [[page], [cells]] = [query(`SELECT pageno ${leaf}`), query(`SELECT ncell ${leaf}`)]
    const { rows, notice } = await afterDamage(fillPage(page, 0xa5))
    expect(rows.solutions).toHaveLength(whole.solutions.length - cells)
    expect(notice).toContain(`Not rescued from the damaged file: ${cells} solutions.`)
  })

  test('no bad page or lost end makes up a row, or loses a solution in silence', async () => {
    const random = new Random('pages')
    const [pages] = query('PRAGMA page_count')
    const cuts = [1, 100, PAGE_BYTES, ...Array.from({ length: 10 }, () => 1 + random.below(pages * PAGE_BYTES - 1))]
    const damages = [
      ...Array.from({ length: pages }, (_, index) => fillPage(index + 1, random.below(2) * random.below(256))),
      ...cuts.map((cut) => bytes((image) => image.subarray(0, -cut))),
    ]
    for (const [index, spoil] of damages.entries()) {
      const { rows, notice } = await afterDamage(spoil)
      expect(whole.solutions, `damage ${index}`).toEqual(expect.arrayContaining(rows.solutions))
      if (index < pages + 3) expect(rows.solutions.length, `damage ${index}`).toBeGreaterThan(SOLVED_LEVELS / 2)
      if (rows.solutions.length < whole.solutions.length) {
        expect(notice, `damage ${index}`).toMatch(/rescued[^.]*: [^.]*solution|Nothing could be read/)
      }
    }
  })

  test.each([
    ['DROP TABLE scores', 'Perhaps not all rescued: scores.'],
    ['DROP TABLE steps', 'Not rescued from the damaged file: 1 game in progress.'],
    ['DROP TABLE packs', 'Perhaps not all rescued: pack titles.'],
    ['ALTER TABLE solutions DROP COLUMN notes', 'solutions were rescued.'],
    ["UPDATE settings SET value = '{' WHERE name = 'setting 1'", 'Not rescued from the damaged file: 1 setting.'],
  ])('%s leaves the levels and solutions', async (statement, told) => {
    const { rows, notice } = await afterDamage(sql(statement))
    expect([rows.levels, rows.solutions]).toEqual([whole.levels, whole.solutions])
    expect(notice).toContain(told)
  })

  test('what was removed on purpose stays removed', async () => {
    const { rows } = await afterDamage((file) => {
      sql('DELETE FROM solutions WHERE moves > 5')(file)
      bytes((image) => image.fill(0, 100, PAGE_BYTES))(file)
    })
    expect(rows.solutions.map(({ moves }) => moves).sort()).toEqual([2, 3, 4, 5])
  })
})
