/** What a pack's `Look:` line may name: a theme, or a theme in other colours. */
export const PACK_LOOKS = [
  'warehouse',
  'garden',
  'garden-spring',
  'garden-autumn',
  'garden-dusk',
  'harbour',
  'harbour-dawn',
  'harbour-dusk',
  'harbour-storm',
  'peaks',
  'peaks-meadow',
  'peaks-autumn',
  'peaks-dusk',
  'workshop',
  'workshop-depot',
  'workshop-copper',
  'temple',
  'temple-jungle',
  'ice',
  'ice-sunset',
  'ice-aurora',
  'library',
  'library-green',
  'desert',
  'desert-canyon',
  'castle',
  'castle-royal',
  'orbit',
  'orbit-mars',
] as const
export type PackLook = (typeof PACK_LOOKS)[number]

/** The look that a pack's notes ask for, if it is one of ours. */
export function lookInNotes(notes: string): PackLook | undefined {
  const name = /^Look: *(\S+)$/im.exec(notes)?.[1].toLowerCase()
  return PACK_LOOKS.find((look) => look === name)
}

/** A built-in pack's notes begin with its idea. */
export function ideaInNotes(notes: string): string {
  return notes.split('\n', 1)[0]
}
