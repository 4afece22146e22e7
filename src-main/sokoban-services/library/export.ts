import filenamify from 'filenamify'
import { t } from '@shared/messages'
import type { PackMark } from '../../games/sokoban/formats/parsed'
import { writeSokHeader, writeSokLevel, writeSokPart } from '../../games/sokoban/formats/sok-writer'
import type { Store } from '../../store/store'
import { writeWhole } from '../../store/write-whole'
import { pagesOfPack } from './contents'
import type { PackHeader } from './sql/packs'

const SEVERAL_PACKS = { title: 'Quadrille library', author: '', notes: '' }

/** Writes packs as one UTF-8 `.sok` file, with their solutions and snapshots. */
export async function exportPacks(store: Store, packs: PackHeader[], path: string): Promise<void> {
  await writeWhole(path, sokOfPacks(store, packs))
}

/** A title made safe to suggest as a file's name on any system. */
export function fileNameOf(title: string): string {
  // A leading dot would hide the file.
  const name = title.replace(/^[\s./\\]+/, '') || t('library.pack')
  return filenamify(`${name}.sok`, { replacement: '-', maxLength: 64 })
}

function markOf({ title, author, notes, kind }: PackHeader): PackMark {
  return { title, author, notes, own: kind === 'own' }
}

async function* sokOfPacks(store: Store, packs: PackHeader[]): AsyncGenerator<string> {
  const single = packs.length === 1
  yield writeSokHeader(single ? markOf(packs[0]) : SEVERAL_PACKS)
  let number = 0
  for (const pack of packs) {
    if (!single) yield writeSokPart(markOf(pack))
    for await (const page of pagesOfPack(store, pack.uuid)) {
      yield page
        .map(({ author, solutions, snapshots, ...level }) =>
          writeSokLevel(
            {
              ...level,
              author: author || (single ? '' : pack.author),
              solutions: solutions.map((solution) => ({ ...solution, date: solution.createdAt })),
              snapshots: snapshots.map((snapshot) => ({ ...snapshot, title: snapshot.name, date: snapshot.createdAt })),
            },
            ++number,
          ),
        )
        .join('')
    }
  }
}
