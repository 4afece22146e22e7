import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expect } from 'vitest'
import { MAX_MOVES, MAX_SIDE } from '@shared/games/sokoban/squares'
import { MAX_SKIN_SIDE } from '@shared/games/sokoban/skins'
import { levelOfMoves } from '../../src-main/games/sokoban/formats/level-of-moves'
import { readSavedMoves, replayLurd } from '../../src-main/games/sokoban/formats/lurd'
import { readPack, readPackText } from '../../src-main/games/sokoban/formats/pack'
import { writeSokHeader, writeSokLevel } from '../../src-main/games/sokoban/formats/sok-writer'
import { identify } from '../../src-main/games/sokoban/rules/key'
import { positionOfRows } from '../../src-main/games/sokoban/rules/position'
import { squaresOfText } from '../../src-main/sokoban-services/editor/exchange'
import { unpackGzip } from '../../src-main/sokoban-services/library/files/gzip'
import { checkSkinImage } from '../../src-main/sokoban-services/skins/image-header'
import { describeSheet, readIni } from '../../src-main/sokoban-services/skins/ini'
import { SKIN_INI } from '../support/skin-sheets'
import { fuzz } from './fuzz'

const ROOM = ['#######', '#     #', '#@$ . #', '# $ . #', '#######']
const SOK = `Collection: Trial
Author: Nobody

First

${ROOM.join('\n')}
Comment:
Two boxes.
Comment-End:

Solution
RRlldRR

Snapshot
R*R

Second

5#|#@$.#|5#
Title: Coded

Solution/Moves
1(R)
`
const SLC = `<?xml version="1.0" encoding="UTF-8"?>
<SokobanLevels><Title>Trial &amp; error</Title><Description><![CDATA[Notes]]></Description>
<LevelCollection Copyright="Nobody"><Level Id="1">${ROOM.map((row) => `<L>${row}</L>`).join('\n')}</Level>
</LevelCollection></SokobanLevels>`

function checkPack(bytes: Buffer) {
  const pack = readPack(bytes)
  const playable = pack.levels.filter(({ problem }) => !problem)
  for (const { rows, solutions } of playable) {
    for (const { lurd } of solutions) expect(replayLurd(positionOfRows(rows), lurd).solved).toBe(true)
  }
  if (playable.length === 0) return
  // Whatever its titles and notes have become, an export holds the same levels and solutions.
  const exported = writeSokHeader(pack) + playable.map((level, index) => writeSokLevel(level, index + 1)).join('')
  const essence = ({ rows, solutions }: (typeof playable)[0]) => [
    identify(positionOfRows(rows)).key,
    solutions.map(({ lurd }) => lurd),
  ]
  expect(() => readPackText(exported)).not.toThrow()
  expect(readPackText(exported).levels.map(essence)).toEqual(playable.map(essence))
}

fuzz('text packs', {
  samples: [SOK, SOK.replace(/^/gm, '> ').replaceAll('\n', '\r\n'), Buffer.from(`\ufeff${SOK}`, 'utf16le')],
  words: ['\nTitle: ', '\nSolution\n', '\nComment:\n', '\n####\n', '\n; ', '\n::', '99(99(', 'lurd', '\n\n'],
  read: checkPack,
})

fuzz('SLC packs', {
  samples: [SLC],
  words: ['<L>', '</L>', '<Level>', '</Level>', '<!DOCTYPE x [<!ENTITY a "&a;&a;">]>', '&a;', '&#0;', '<!--', '&#10;'],
  read: checkPack,
})

fuzz('SSX packs', {
  samples: [readFileSync('test/fixtures/packs/harbour.ssx')],
  words: [
    '<Row>',
    '</Row>',
    '<Map>',
    '</Map>',
    '<Solution>',
    '</Solution>',
    '<Steps>',
    '</Puzzle>',
    'P',
    'X',
    'O',
    '~',
  ],
  read: checkPack,
})

fuzz('gzipped packs', {
  samples: [gzipSync(SOK), gzipSync(SOK, { level: 0 }), Buffer.concat([gzipSync(SOK), gzipSync(SOK)])],
  read: (bytes) => checkPack(unpackGzip(bytes)),
})

fuzz('lists of pushes', {
  samples: ['Solution: =(C3-E3,C4-E4)', 'Solution\n(C3-D3)R\n=(C4-D4,\nD4-E4)'].map(
    (moves) => `${ROOM.join('\n')}\n${moves}`,
  ),
  words: ['A1', 'ZZ999', 'C3-', ',D3-C3', '=(', 'r'],
  read: checkPack,
})

fuzz('LuRd', {
  samples: ['RRlldRR', '2R2ld2(R)', '> RRl\n> ld*RR', '[rr]uL'],
  words: ['l', 'u', 'r', 'D', '999(', ')'],
  read(bytes) {
    const { lurd, ply, reverse } = readSavedMoves(bytes.toString())
    expect(/[^lurdLURD[\]]/.test(lurd)).toBe(false)
    expect(ply).toBeLessThanOrEqual(Math.min(lurd.length, MAX_MOVES))
    if (!reverse) expect(replayLurd(positionOfRows(ROOM), lurd).moves).toBe(lurd.length)
  },
})

fuzz('a level from LuRd', {
  samples: ['RRlldRR', '2R2ld2(R)', '> RurrdL\n> ddlUU'],
  words: ['l', 'u', 'r', 'd', 'L', 'U', 'R', 'D', '250', '999(', ')'],
  read(bytes) {
    const { rows, lurd } = levelOfMoves(bytes.toString())
    expect(replayLurd(positionOfRows(rows), lurd)).toMatchObject({ lurd, solved: true })
  },
})

fuzz('squares pasted into the editor', {
  samples: ['-$-\n#.-', ROOM.join('\r\n'), SOK],
  read(bytes) {
    const { rows } = squaresOfText(bytes.toString())
    expect(rows.length > 0 && rows.length <= MAX_SIDE).toBe(true)
    expect(rows.filter((row) => row.length > MAX_SIDE || /[^ #@+$*.]/.test(row))).toEqual([])
  },
})

fuzz('skins', {
  samples: [
    Buffer.from('89504e470d0a1a0a0000000d4948445200000100000001000806000000', 'hex'),
    Buffer.from('424d360003000000000036000000280000000001000000ffffff01001800', 'hex'),
    Buffer.from('424d1a000300000000001a0000000c0000000001000101001800', 'hex'),
    Buffer.from('ffd8ffe000104a46494600010100000100010000ffc00011080100010003012200021101031101', 'hex'),
  ],
  read(bytes) {
    for (const side of Object.values(checkSkinImage(bytes))) expect(side > 0 && side <= MAX_SKIN_SIDE).toBe(true)
  },
})

fuzz('descriptions of skins', {
  samples: [SKIN_INI],
  words: ['\nwall_u_r = ', '\nwall_top_x = ', '\nobject_animation3 = 9, 9', '\nreal_width = ', '\nborderSize = '],
  read(bytes) {
    const { tile, boxes, players, boxFrames, joins } = describeSheet(readIni(bytes.toString()), {
      width: 96,
      height: 144,
    })
    for (const [column, row] of [boxes, ...players, ...boxFrames, Object.values(joins)].flat()) {
      expect((column + 1) * tile.width <= 96 && (row + 1) * tile.height <= 144).toBe(true)
    }
  },
})
