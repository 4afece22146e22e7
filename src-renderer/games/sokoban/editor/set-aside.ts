import { contentOf, type SetAsideDraft, type StoredDraft } from '@shared/games/sokoban/drafts'
import type { SettingGroup } from '../../../state/settings.svelte'

/** The unsaved drawings that others have replaced in the editor. None is here twice. */
export class SetAside {
  constructor(private readonly storage: SettingGroup<SetAsideDraft>) {}

  /** Newest first. Reactive. */
  get drafts(): SetAsideDraft[] {
    return this.entries.map(([, draft]) => draft).sort((one, other) => other.setAsideAt - one.setAsideAt)
  }

  add(draft: StoredDraft): void {
    if (this.namesOf(draft).length === 0) this.storage.set(crypto.randomUUID(), { ...draft, setAsideAt: Date.now() })
  }

  remove(draft: StoredDraft): void {
    for (const name of this.namesOf(draft)) this.storage.set(name, undefined)
  }

  private get entries(): [string, SetAsideDraft][] {
    return this.storage.entries.filter(([, draft]) => draft.version === 1)
  }

  private namesOf(draft: StoredDraft): string[] {
    const content = contentOf(draft)
    return this.entries.filter(([, other]) => contentOf(other) === content).map(([name]) => name)
  }
}
