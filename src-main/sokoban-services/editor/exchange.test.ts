import { expect, test } from 'vitest'
import { drawingOfText, sokOfDrawing } from './exchange'

const rows = ['#####', '#@$.#', '#####']

test.each([
  { rows, title: 'Corridor', author: 'Zoë', notes: 'One push.\nThat is all.' },
  { rows, title: '#### <b>', author: '', notes: 'Title: not this\n#####' },
  { rows: ['#####', '#@$ #', '## ##'], title: 'Unfinished', author: '', notes: '' },
])('"$title" comes back as it was written', (drawing) => {
  expect(drawingOfText(sokOfDrawing(drawing))).toEqual(drawing)
})

test.each([
  [' \n', 'holds no text'],
  ['Dear diary', 'No Sokoban level'],
  [`300#\n#@$.#\n#####`, '255'],
  ['#'.repeat(2 ** 20 + 1), 'too much text'],
])('refuses what cannot be edited (%#)', (text, message) => {
  expect(() => drawingOfText(text)).toThrow(message)
})
