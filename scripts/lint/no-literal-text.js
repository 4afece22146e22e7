/** Attributes and props whose values the player sees or hears. */
const SHOWN =
  /^(aria-(label|description|roledescription|valuetext|placeholder)|title|subtitle|placeholder|alt|label|text|help|problem|note|summary|caption)$/
const WORD = /\p{L}{2}/u

/** The literal text that an expression can evaluate to. Arguments, such as a message's code, are not followed. */
function literalsOf(node) {
  switch (node.type) {
    case 'SvelteText':
    case 'SvelteLiteral':
    case 'Literal':
      return typeof node.value === 'string' ? [node.value] : []
    case 'SvelteMustacheTag':
      return literalsOf(node.expression)
    case 'TemplateLiteral':
      return [...node.quasis.map(({ value }) => value.cooked), ...node.expressions.flatMap(literalsOf)]
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(literalsOf)
    case 'LogicalExpression':
      return [node.left, node.right].flatMap(literalsOf)
    case 'BinaryExpression':
      return node.operator === '+' ? [node.left, node.right].flatMap(literalsOf) : []
    default:
      return []
  }
}

function isMarkedAsContent(node) {
  const marked = node.startTag?.attributes.some(
    ({ key, value }) => key?.name === 'translate' && value[0]?.value === 'no',
  )
  return marked || (node.parent && isMarkedAsContent(node.parent))
}

function isShown({ parent }) {
  if (parent.type === 'SvelteAttribute') return SHOWN.test(parent.key.name)
  return !/Directive|SvelteStyleElement/.test(parent.type)
}

/** @type {import('eslint').Rule.RuleModule} */
export const noLiteralText = {
  meta: { messages: { literal: '"{{text}}" belongs in the catalogue: see docs/messages.md.' } },
  create(context) {
    return {
      'SvelteText, SvelteLiteral, SvelteMustacheTag'(node) {
        if (!isShown(node) || isMarkedAsContent(node)) return
        const text = literalsOf(node).find((literal) => WORD.test(literal))
        if (text) context.report({ node, messageId: 'literal', data: { text: text.trim() } })
      },
    }
  },
}
