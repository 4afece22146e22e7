/** The title and idea of each lesson in Exploding Atoms, and the captions of its demonstration. */
export const ATOMS_LESSONS = {
  'lesson.atoms.corner': 'Corners',
  'lesson.atoms.corner.idea':
    'You are red. An atom in a corner explodes with two electrons. Use yours to capture every blue atom.',
  'lesson.atoms.corner.one': 'This red atom sits in a corner, and holds one electron.',
  'lesson.atoms.corner.two': 'Add a second, and it explodes into its neighbours.',
  'lesson.atoms.corner.won': 'The blue atom has turned red. With no blue left, red wins!',

  'lesson.atoms.edge': 'Edges',
  'lesson.atoms.edge.idea': 'An atom on an edge explodes with three electrons. Find the one that is ready.',
  'lesson.atoms.edge.two': 'On an edge, two electrons are not enough.',
  'lesson.atoms.edge.reply': 'Blue takes a turn too.',
  'lesson.atoms.edge.three': 'The third electron sets it off.',

  'lesson.atoms.middle': 'The middle',
  'lesson.atoms.middle.idea':
    'Away from the edges, an atom needs four electrons. A spiky glow means that one more will do it.',
  'lesson.atoms.middle.three': 'With three electrons, this atom starts to glow.',
  'lesson.atoms.middle.reply': 'Blue takes a turn too.',
  'lesson.atoms.middle.four': 'The fourth sends one electron each way.',

  'lesson.atoms.sides': 'Side by side',
  'lesson.atoms.sides.idea':
    'An explosion goes up, down, left and right, but never slantwise. Which atom reaches all the blue ones?',
  'lesson.atoms.sides.miss': 'This corner is close to the blue atom, but it misses.',
  'lesson.atoms.sides.hit': 'Start again. This atom is right beside it.',

  'lesson.atoms.chain': 'Chain reaction',
  'lesson.atoms.chain.idea': 'One glowing atom sets off the next. Start a chain that reaches both blue atoms.',
  'lesson.atoms.chain.row': 'These three atoms all glow, and they touch.',
  'lesson.atoms.chain.fire': 'Set off the first, and the rest follow.',

  'lesson.atoms.borrow': 'Borrow their chain',
  'lesson.atoms.borrow.idea': 'A glowing blue atom that you capture explodes for you. Let the blue chain do your work.',
  'lesson.atoms.borrow.theirs': 'Blue has built a chain of glowing atoms.',
  'lesson.atoms.borrow.fire': 'Capture one end, and all of it explodes in red.',

  'lesson.atoms.getReady': 'Get ready',
  'lesson.atoms.getReady.idea':
    'No explosion wins yet. First make one more atom glow, to join your chain up. Then set it off.',
  'lesson.atoms.getReady.short': 'The red chain cannot reach this blue atom yet.',
  'lesson.atoms.getReady.grow': 'So red makes the chain one atom longer.',
  'lesson.atoms.getReady.reply': 'Blue tries to get away.',
  'lesson.atoms.getReady.fire': 'Now the chain reaches everything.',

  'lesson.atoms.keepAway': 'Keep your distance',
  'lesson.atoms.keepAway.idea':
    'Do not make an atom glow beside a glowing blue one: blue moves next, and takes it. Build somewhere safe.',
  'lesson.atoms.keepAway.close': 'Red makes an atom glow, right beside the glowing blue corner.',
  'lesson.atoms.keepAway.taken': 'Blue goes first, and takes the whole chain.',
  'lesson.atoms.keepAway.safe': 'Start again, and build on the far side.',
  'lesson.atoms.keepAway.fire': 'Blue cannot reach it, and red wins.',

  'lesson.atoms.emptyCorner': 'Grab a corner',
  'lesson.atoms.emptyCorner.idea':
    'One electron makes an empty corner glow at once. Which of the three corners helps your chain most?',
  'lesson.atoms.emptyCorner.take': 'A single electron, and this corner is part of the chain.',
  'lesson.atoms.emptyCorner.reply': 'Blue has nowhere to hide.',
  'lesson.atoms.emptyCorner.fire': 'The longer chain sweeps the board.',

  'lesson.atoms.strikeFirst': 'Strike first',
  'lesson.atoms.strikeFirst.idea':
    'When a red and a blue atom glow side by side, whoever goes first takes both. Do not wait!',
  'lesson.atoms.strikeFirst.danger': 'These atoms glow side by side.',
  'lesson.atoms.strikeFirst.wait': 'If red stops to build, blue strikes first.',
  'lesson.atoms.strikeFirst.strike': 'Start again. This time, red strikes.',
  'lesson.atoms.strikeFirst.finish': 'Blue has too little left, and red wins.',
} as const
